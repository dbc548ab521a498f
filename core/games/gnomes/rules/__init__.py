"""How a move or a timeout changes the state. These modules import only the model."""
