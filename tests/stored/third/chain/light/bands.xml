<?xml version="1.0"?>
<TmvapyModel version="5" selection="" task="regression">
  <Variable expression="image_length_deg" low="-3195.3278288990273" high="6734.4361140578985">
    <Failure value="-999.0"/>
    <Failure value="-100.0"/>
    <Failure value="-99.0"/>
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
    <Failure value="999.0"/>
  </Variable>
  <Variable expression="image_impact_m" low="-2547540.853744508" high="13323243.936294556">
    <Failure value="-99999.0"/>
    <Failure value="-9999.0"/>
    <Failure value="-999.0"/>
    <Failure value="-100.0"/>
    <Failure value="-99.0"/>
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
    <Failure value="9999.0"/>
    <Failure value="99999.0"/>
  </Variable>
  <Target name="yield"/>
  <Band index="0" weights="band000_yield_BDT.weights.xml" target="yield" centre="-2.7635700702667236" spread="0.3823223114013672" md5="15bec44ca6fd7c0c358e3b87f25d60f6" low="-1.0" high="1.0">
    <Training name="learning_rate" value="0.05"/>
    <Training name="max_depth" value="6"/>
    <Training name="subsample" value="0.7"/>
    <Training name="max_bin" value="256"/>
    <Training name="huber_slope" value="0.5"/>
    <Training name="min_child_weight" value="10"/>
    <Training name="seed" value="1"/>
    <Training name="trees" value="4"/>
    <Training name="validation_events" value="0"/>
  </Band>
</TmvapyModel>
