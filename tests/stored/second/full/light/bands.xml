<?xml version="1.0"?>
<TmvapyModel version="4" selection="" task="regression">
  <Variable expression="image_log_size" low="-13617.98581457139" high="26941.3987698555">
    <Failure value="-9999.0"/>
    <Failure value="-999.0"/>
    <Failure value="-100.0"/>
    <Failure value="-99.0"/>
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
    <Failure value="999.0"/>
    <Failure value="9999.0"/>
  </Variable>
  <Variable expression="image_width_deg" low="-681.1729061193769" high="2814.8474109582603">
    <Failure value="-100.0"/>
    <Failure value="-99.0"/>
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
    <Failure value="999.0"/>
  </Variable>
  <Variable expression="image_length_deg" low="-2696.3774914965034" high="5189.337769605219">
    <Failure value="-999.0"/>
    <Failure value="-100.0"/>
    <Failure value="-99.0"/>
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
    <Failure value="999.0"/>
  </Variable>
  <Variable expression="image_density" low="-9954.01787674427" high="17193.48710858822">
    <Failure value="-999.0"/>
    <Failure value="-100.0"/>
    <Failure value="-99.0"/>
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
    <Failure value="999.0"/>
    <Failure value="9999.0"/>
  </Variable>
  <Variable expression="image_leakage_2" low="-3667.519927024846" high="10000.0">
    <Failure value="-999.0"/>
    <Failure value="-100.0"/>
    <Failure value="-99.0"/>
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
    <Failure value="999.0"/>
    <Failure value="9999.0"/>
  </Variable>
  <Variable expression="image_tail" low="-14757.51496797055" high="12806.264386124909">
    <Failure value="-9999.0"/>
    <Failure value="-999.0"/>
    <Failure value="-100.0"/>
    <Failure value="-99.0"/>
    <Failure value="-9.0"/>
    <Failure value="999.0"/>
    <Failure value="9999.0"/>
  </Variable>
  <Variable expression="image_skew" low="-6050.535391874614" high="10200.95720435679">
    <Failure value="-999.0"/>
    <Failure value="-100.0"/>
    <Failure value="-99.0"/>
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
    <Failure value="999.0"/>
    <Failure value="9999.0"/>
  </Variable>
  <Variable expression="image_flare" low="-6047.313260946423" high="5965.374064531177">
    <Failure value="-999.0"/>
    <Failure value="-100.0"/>
    <Failure value="-99.0"/>
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
    <Failure value="999.0"/>
  </Variable>
  <Variable expression="image_peak" low="-2732.973664265126" high="5517.829836148769">
    <Failure value="-999.0"/>
    <Failure value="-100.0"/>
    <Failure value="-99.0"/>
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
    <Failure value="999.0"/>
  </Variable>
  <Variable expression="image_fit_gain" low="-6333.33899641037" high="4914.697626590729">
    <Failure value="-999.0"/>
    <Failure value="-100.0"/>
    <Failure value="-99.0"/>
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
    <Failure value="999.0"/>
  </Variable>
  <Variable expression="image_seen_gain" low="-2597.908719480038" high="4129.511577039957">
    <Failure value="-999.0"/>
    <Failure value="-100.0"/>
    <Failure value="-99.0"/>
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
    <Failure value="999.0"/>
  </Variable>
  <Variable expression="image_fit_width_deg" low="-523.7122840620578" high="1825.5491711758077">
    <Failure value="-100.0"/>
    <Failure value="-99.0"/>
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
    <Failure value="999.0"/>
  </Variable>
  <Variable expression="image_fit_length_deg" low="-1891.7241055890927" high="4765.601408071816">
    <Failure value="-999.0"/>
    <Failure value="-100.0"/>
    <Failure value="-99.0"/>
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
    <Failure value="999.0"/>
  </Variable>
  <Variable expression="image_along" low="-28855.094726234674" high="19165.482704490423">
    <Failure value="-9999.0"/>
    <Failure value="-999.0"/>
    <Failure value="-100.0"/>
    <Failure value="-99.0"/>
    <Failure value="-9.0"/>
    <Failure value="999.0"/>
    <Failure value="9999.0"/>
  </Variable>
  <Variable expression="image_disp" low="-7586.7562251091" high="11931.738976955414">
    <Failure value="-999.0"/>
    <Failure value="-100.0"/>
    <Failure value="-99.0"/>
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
    <Failure value="999.0"/>
    <Failure value="9999.0"/>
  </Variable>
  <Variable expression="image_overshoot" low="-34270.938264489174" high="13388.132227301598">
    <Failure value="-9999.0"/>
    <Failure value="-999.0"/>
    <Failure value="-100.0"/>
    <Failure value="-99.0"/>
    <Failure value="-9.0"/>
    <Failure value="999.0"/>
    <Failure value="9999.0"/>
  </Variable>
  <Variable expression="image_reach_m" low="-2382893.858283997" high="3064964.551597595">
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
  <Variable expression="image_depth" low="-67.18683303077705" high="226.57480775634758">
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
  </Variable>
  <Variable expression="depth" low="-68.89856544602662" high="60.69504531752318">
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
  </Variable>
  <Variable expression="parallax" low="-62.25533989747055" high="57.11184608261101">
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
  </Variable>
  <Variable expression="n_images" low="-19997.0" high="20003.0">
    <Failure value="-9999.0"/>
    <Failure value="-999.0"/>
    <Failure value="-100.0"/>
    <Failure value="-99.0"/>
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
    <Failure value="999.0"/>
    <Failure value="9999.0"/>
  </Variable>
  <Variable expression="opening" low="-2377.1459185094573" high="2377.3532860637642">
    <Failure value="-999.0"/>
    <Failure value="-100.0"/>
    <Failure value="-99.0"/>
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
    <Failure value="999.0"/>
  </Variable>
  <Variable expression="image_guess_m" low="-3363678.3756561275" high="8098792.342727661">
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
  <Variable expression="mean_reach_m" low="-1571289.958541873" high="2484339.535171509">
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
  <Variable expression="log10(size_pe/image_size_pe)" low="-9630.155327424407" high="15166.333218410611">
    <Failure value="-999.0"/>
    <Failure value="-100.0"/>
    <Failure value="-99.0"/>
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
    <Failure value="999.0"/>
    <Failure value="9999.0"/>
  </Variable>
  <Target name="yield"/>
  <Band index="0" weights="band000_yield_BDT.weights.xml" target="yield" centre="-2.25773024559021" spread="0.4691475033760071" md5="b1647721a096709ec84d3ebfcedcd32d" low="-1.0" high="1.0">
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
</TmvapyModel>
