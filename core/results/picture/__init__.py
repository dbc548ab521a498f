"""The pictures that messages and pages carry, and the painter that draws them."""
