# The stamp on the picture of an opened bag. It has room for seven letters.
sheriff-picture-caught = CAUGHT!
sheriff-picture-honest = HONEST
