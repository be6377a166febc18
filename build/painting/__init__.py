"""SVG parts and a canvas of light, for the figures and the pictures alike."""
