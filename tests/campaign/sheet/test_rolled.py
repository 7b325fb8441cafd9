def test_dice_with_a_division_are_no_value_and_maximum(flags):
    flags.given("add Wolf", "set wolf vit=4d6/2 money=3d6*10/2 --dice 3,3,3,3,1,1,1")
    gauges = flags.sheet("wolf").gauges
    assert [(gauges[name].value, gauges[name].max) for name in ("vit", "money")] == [(6, 10), (15, None)]
