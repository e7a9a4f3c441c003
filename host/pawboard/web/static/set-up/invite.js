// The link for each seat and for watching, with their QR codes.

import { make, openDialog, showInDialog } from "../common/dom.js";
import { msg } from "../common/words.js";
import { order } from "../net/link.js";
import * as told from "../net/told.js";
import { linkField } from "./forms.js";

/** @import { Invitation } from "../contract.js" */

/** @param {Invitation} invitation */
function whatItIsFor({ role, owner }) {
  if (role === "guest") return msg("For the games that you have sent as links");
  if (role === "unseated") return owner ? msg("{name}, who has no seat now", { name: owner }) : msg("No seat now");
  if (role === "watch") return msg("For watching");
  if (role === "play") return msg("The table's own: it can do everything");
  const seat = Number(role.at(-1));
  const name = told.state?.game?.seats[seat - 1]?.name;
  return name ? msg("Seat {seat}: {name}", { seat, name }) : msg("Seat {seat}", { seat });
}

/**
 * @param {Invitation} invitation
 * @param {boolean} open
 */
function entry(invitation, open) {
  const { name, role, link, code } = invitation;
  const picture = make("div", { className: "code", role: "img", ariaLabel: msg("QR code") });
  picture.innerHTML = code;
  const withdraw = make("button", { onclick: () => invite(name) }, msg("Withdraw it, and make a new one"));
  const body = make("div", { className: "stack" }, ...(role === "guest" ? [] : [picture, linkField(link)]), withdraw);
  return make("details", { name: "link", open }, make("summary", {}, whatItIsFor(invitation)), body);
}

/** @param {string} [withdraw]  a link's name */
export async function invite(withdraw) {
  openDialog(msg("Invite"));
  const invitations = await order({ do: "links", withdraw }, "").catch(showInDialog);
  if (!invitations) return;
  const ownSecret = invitations
    .find(({ role }) => role === "play")
    ?.link.split("/")
    .at(-2);
  if (withdraw === "play") return location.assign(`../${ownSecret}/`);
  const about = make(
    "p",
    {},
    msg("Send each far player their own link. It follows their name to any seat, and plays for nobody else."),
  );
  /** @param {Invitation} one */
  const isOpen = (one) => (withdraw ? one.name === withdraw : one.role === "seat2");
  openDialog(msg("Invite"), about, ...invitations.map((one) => entry(one, isOpen(one))));
}
