"""SVG parts and a canvas of light, which every baker of pictures shares."""
