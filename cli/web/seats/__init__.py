"""Players at their own seat: their page, what they propose, and the GM's answer."""
