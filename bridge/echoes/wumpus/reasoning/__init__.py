"""What the percepts imply: facts and their proofs, exact odds, routes, and boards of them."""
