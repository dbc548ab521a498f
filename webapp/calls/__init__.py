"""Voice and video calls. Browsers send media to each other, and the server only passes their signals."""
