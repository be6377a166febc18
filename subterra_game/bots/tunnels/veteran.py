from subterra_game.bots.tunnels.steady import choose
