<?xml version="1.0"?>
<TmvapyModel version="4" selection="total_weight &gt; 0" task="regression">
  <Variable expression="log_energy" low="-13097.427723914385" high="20050.555529087782">
    <Failure value="-9999.0"/>
    <Failure value="-999.0"/>
    <Failure value="-100.0"/>
    <Failure value="-99.0"/>
    <Failure value="-9.0"/>
    <Failure value="999.0"/>
    <Failure value="9999.0"/>
  </Variable>
  <Variable expression="log10(size_pe)" low="-16658.07812142372" high="26295.481038808823">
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
  <Variable expression="n_images" low="-29998.0" high="30002.0">
    <Failure value="-9999.0"/>
    <Failure value="-999.0"/>
    <Failure value="-100.0"/>
    <Failure value="-99.0"/>
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
    <Failure value="999.0"/>
    <Failure value="9999.0"/>
  </Variable>
  <Variable expression="depth" low="-84.89371630595997" high="84.9066359992139">
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
  </Variable>
  <Variable expression="parallax" low="-76.5849945913069" high="76.5969215114601">
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
  </Variable>
  <Variable expression="mean_reach_m" low="-2180212.9351119995" high="2548525.697090149">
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
  <Variable expression="spread_deg" low="-3521.761990200728" high="5973.957513410598">
    <Failure value="-999.0"/>
    <Failure value="-100.0"/>
    <Failure value="-99.0"/>
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
    <Failure value="999.0"/>
  </Variable>
  <Variable expression="opening" low="-2287.878299444914" high="2288.0066387951374">
    <Failure value="-999.0"/>
    <Failure value="-100.0"/>
    <Failure value="-99.0"/>
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
    <Failure value="999.0"/>
  </Variable>
  <Variable expression="abs(mean_overshoot)" low="-3618.40558488667" high="9409.01192586124">
    <Failure value="-999.0"/>
    <Failure value="-100.0"/>
    <Failure value="-99.0"/>
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
    <Failure value="9.0"/>
    <Failure value="99.0"/>
    <Failure value="100.0"/>
    <Failure value="999.0"/>
  </Variable>
  <Variable expression="energy_scatter" low="-135.46920381486416" high="982.1368008852005">
    <Failure value="-100.0"/>
    <Failure value="-99.0"/>
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
  </Variable>
  <Variable expression="mismatch" low="-37493.95635449886" high="413999.6347156763">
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
  <Variable expression="mean_leakage" low="-1153.0113965272903" high="4974.9162793159485">
    <Failure value="-999.0"/>
    <Failure value="-100.0"/>
    <Failure value="-99.0"/>
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
    <Failure value="999.0"/>
  </Variable>
  <Variable expression="mean_fit_width" low="-437.63049075752497" high="993.5195731148124">
    <Failure value="-100.0"/>
    <Failure value="-99.0"/>
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
  </Variable>
  <Variable expression="least_sureness" low="-7301.476701974869" high="5376.7841012477875">
    <Failure value="-999.0"/>
    <Failure value="-100.0"/>
    <Failure value="-99.0"/>
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
    <Failure value="999.0"/>
  </Variable>
  <Target name="log_angle"/>
  <Target name="log_ratio"/>
  <Band index="0" weights="band000_log_angle_BDT.weights.xml" target="log_angle" centre="-2.7795021533966064" spread="1.4975130558013916" md5="02cdd061b2d62b5ab6a89e13e564ac1b" low="-1.0" high="1.0">
    <Training name="learning_rate" value="0.5"/>
    <Training name="max_depth" value="3"/>
    <Training name="subsample" value="1.0"/>
    <Training name="max_bin" value="256"/>
    <Training name="huber_slope" value="0.5"/>
    <Training name="min_child_weight" value="10"/>
    <Training name="colsample_bynode" value="0.5"/>
    <Training name="seed" value="1"/>
    <Training name="trees" value="3"/>
    <Training name="validation_events" value="0"/>
  </Band>
  <Band index="1" weights="band000_log_ratio_BDT.weights.xml" target="log_ratio" centre="-1.4365993738174438" spread="0.950298547744751" md5="6fa8efdd78a051bca42d509450f9af4f" low="-1.0" high="1.0">
    <Training name="learning_rate" value="0.5"/>
    <Training name="max_depth" value="3"/>
    <Training name="subsample" value="1.0"/>
    <Training name="max_bin" value="256"/>
    <Training name="huber_slope" value="0.5"/>
    <Training name="min_child_weight" value="10"/>
    <Training name="colsample_bynode" value="0.5"/>
    <Training name="seed" value="1"/>
    <Training name="trees" value="2"/>
    <Training name="validation_events" value="0"/>
  </Band>
</TmvapyModel>
