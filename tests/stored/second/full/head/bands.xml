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
  <Variable expression="image_length_deg" low="-2696.3774914965034" high="5189.337769605219">
    <Failure value="-999.0"/>
    <Failure value="-100.0"/>
    <Failure value="-99.0"/>
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
    <Failure value="999.0"/>
  </Variable>
  <Variable expression="image_roundness" low="-3738.5064707696442" high="6261.962736994028">
    <Failure value="-999.0"/>
    <Failure value="-100.0"/>
    <Failure value="-99.0"/>
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
    <Failure value="999.0"/>
  </Variable>
  <Variable expression="image_leakage" low="-1537.6812368631386" high="8854.166865348816">
    <Failure value="-999.0"/>
    <Failure value="-100.0"/>
    <Failure value="-99.0"/>
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
    <Failure value="999.0"/>
  </Variable>
  <Variable expression="image_guess*image_skewness" low="-16631.872264394537" high="16321.701200952753">
    <Failure value="-9999.0"/>
    <Failure value="-999.0"/>
    <Failure value="-100.0"/>
    <Failure value="-99.0"/>
    <Failure value="-9.0"/>
    <Failure value="999.0"/>
    <Failure value="9999.0"/>
  </Variable>
  <Variable expression="image_guess*image_fit_skew" low="-11236.213698374573" high="11236.185178769287">
    <Failure value="-9999.0"/>
    <Failure value="-999.0"/>
    <Failure value="-100.0"/>
    <Failure value="-99.0"/>
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
    <Failure value="999.0"/>
    <Failure value="9999.0"/>
  </Variable>
  <Variable expression="image_guess*image_fit_flare" low="-5434.6007164064795" high="6578.086609071121">
    <Failure value="-999.0"/>
    <Failure value="-100.0"/>
    <Failure value="-99.0"/>
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
    <Failure value="999.0"/>
  </Variable>
  <Variable expression="image_guess*image_fit_along_deg" low="-5643.184415389265" high="6182.453401993547">
    <Failure value="-999.0"/>
    <Failure value="-100.0"/>
    <Failure value="-99.0"/>
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
    <Failure value="999.0"/>
  </Variable>
  <Variable expression="image_guess*image_meeting" low="-40908.97560119629" high="50000.0">
    <Failure value="-9999.0"/>
    <Failure value="-999.0"/>
    <Failure value="-100.0"/>
    <Failure value="-99.0"/>
    <Failure value="-9.0"/>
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
  <Variable expression="parallax" low="-62.25533989747055" high="57.11184608261101">
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
  </Variable>
  <Variable expression="image_guess*image_to_others" low="-1629195.1446533203" high="1629195.1446533203">
    <Failure value="-99999.0"/>
    <Failure value="-9999.0"/>
    <Failure value="-999.0"/>
    <Failure value="999.0"/>
    <Failure value="9999.0"/>
    <Failure value="99999.0"/>
  </Variable>
  <Target name="head"/>
  <Band index="0" weights="band000_head_BDT.weights.xml" target="head" centre="-1.0" spread="1.0" md5="0e6975fb246f03de23de7c78c5c7f081" low="-1.0" high="1.0">
    <Training name="learning_rate" value="0.5"/>
    <Training name="max_depth" value="3"/>
    <Training name="subsample" value="1.0"/>
    <Training name="max_bin" value="256"/>
    <Training name="huber_slope" value="2"/>
    <Training name="min_child_weight" value="10"/>
    <Training name="colsample_bynode" value="0.5"/>
    <Training name="seed" value="1"/>
    <Training name="trees" value="3"/>
    <Training name="validation_events" value="0"/>
  </Band>
</TmvapyModel>
