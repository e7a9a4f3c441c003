"""Games as text and as files: the reader, the writer and the library."""
