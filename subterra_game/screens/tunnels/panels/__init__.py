"""What hangs round the burrows. Playing and watching share it."""
