"""The games. This is the only module that names them all."""
