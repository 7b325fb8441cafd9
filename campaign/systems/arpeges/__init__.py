"""Les Arpèges and Les Harmonies, by Fabien Niñoles."""
