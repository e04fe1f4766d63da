<?xml version="1.0"?>
<TmvapyModel version="4" selection="energy_tev &gt; 0" task="regression">
  <Variable expression="log10(image_size_pe)" low="-11731.985347747808" high="21318.63377761841">
    <Failure value="-9999.0"/>
    <Failure value="-999.0"/>
    <Failure value="-100.0"/>
    <Failure value="-99.0"/>
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
    <Failure value="0.0"/>
    <Failure value="999.0"/>
    <Failure value="9999.0"/>
  </Variable>
  <Variable expression="image_impact_m" low="-2067922.014404297" high="5497646.4365234375">
    <Failure value="-99999.0"/>
    <Failure value="-9999.0"/>
    <Failure value="-999.0"/>
    <Failure value="-100.0"/>
    <Failure value="-99.0"/>
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
    <Failure value="999.0"/>
    <Failure value="9999.0"/>
    <Failure value="99999.0"/>
  </Variable>
  <Target name="yield"/>
  <Band index="0" weights="band000_yield_BDT.weights.xml" target="yield" centre="-2.5177459716796875" spread="0.4105949401855469" md5="fdeea2e158d92d733cb9f4e1ecaf87d1" low="-1.0" high="1.0">
    <Training name="learning_rate" value="0.5"/>
    <Training name="max_depth" value="3"/>
    <Training name="subsample" value="0.7"/>
    <Training name="max_bin" value="256"/>
    <Training name="huber_slope" value="0.5"/>
    <Training name="min_child_weight" value="10"/>
    <Training name="seed" value="1"/>
    <Training name="trees" value="3"/>
    <Training name="validation_events" value="324"/>
  </Band>
</TmvapyModel>
