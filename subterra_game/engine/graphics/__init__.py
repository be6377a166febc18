"""Boxes, pictures, colours, the camera, and the Ui that scenes draw with."""
