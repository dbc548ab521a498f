# The stamp on the picture of an opened bag. It has room for seven letters.
sheriff-picture-caught = ОБМАН!
sheriff-picture-honest = ЧЕСТНО
