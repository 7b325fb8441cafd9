def test_a_value_is_not_taken_for_a_name(flags):
    flags.refused("add HA=2 EN=1", "no name comes before it")
