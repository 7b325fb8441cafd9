def test_a_value_in_the_place_of_a_name_is_pointed_out(flags):
    flags.text("add HA=2 EN=1")
    assert "“HA=2” is taken for the name" in " ".join(flags.warnings)
