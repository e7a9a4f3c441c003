// How the page reaches the session: a WebSocket and HTTP. The static site has another file in this one's place.

let socket;

export function openLine(onMessage, onClose) {
  socket = new WebSocket(new URL("live", location.href).href.replace(/^http/, "ws"));
  socket.onmessage = (event) => onMessage(event.data);
  socket.onclose = () => {
    onClose();
    setTimeout(openLine, 1000, onMessage, onClose);
  };
}

// False if the line is down.
export function send(text) {
  if (socket.readyState !== WebSocket.OPEN) return false;
  socket.send(text);
  return true;
}

export const request = (address, file) => fetch(address, file && { method: "POST", body: file });
