"""What is drawn on the cave itself, to show the choices and what follows from them."""
