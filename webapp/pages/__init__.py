"""The pages that people see: documents over HTTP, and a room's regions over a socket."""
