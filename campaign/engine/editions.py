"""The editions of the rules' code. A release that mends a rule, or refuses something new, is a new one.

An entry stores the edition that it was typed under, and the one that last decided it.

- A mended rule says so, as `Rule(…, mended=2)`. Old entries keep what they recorded; when a correction
  touches one, the mended code decides it, and the preview says that the rule has changed.
- A new refusal, or a new reading of a stored field, is for `if turn.typed_since(2):` alone.
"""

FIRST_EDITION = 1
EDITION = 2
