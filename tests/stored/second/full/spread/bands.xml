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
  <Variable expression="image_width_deg" low="-681.1729061193769" high="2814.8474109582603">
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
  <Variable expression="image_disp" low="-7586.7562251091" high="11931.738976955414">
    <Failure value="-999.0"/>
    <Failure value="-100.0"/>
    <Failure value="-99.0"/>
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
    <Failure value="999.0"/>
    <Failure value="9999.0"/>
  </Variable>
  <Variable expression="image_sureness" low="-7647.019145846367" high="3605.5927296876907">
    <Failure value="-999.0"/>
    <Failure value="-100.0"/>
    <Failure value="-99.0"/>
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
    <Failure value="999.0"/>
  </Variable>
  <Variable expression="image_disp*image_fit_tilt_error_rad" low="-940.8801632802935" high="5301.509409504011">
    <Failure value="-100.0"/>
    <Failure value="-99.0"/>
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
    <Failure value="999.0"/>
  </Variable>
  <Variable expression="abs(image_fit_tilt_rad)" low="-1578.1833176333464" high="7560.892550198361">
    <Failure value="-999.0"/>
    <Failure value="-100.0"/>
    <Failure value="-99.0"/>
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
    <Failure value="1.0"/>
    <Failure value="9.0"/>
    <Failure value="99.0"/>
    <Failure value="100.0"/>
    <Failure value="999.0"/>
  </Variable>
  <Variable expression="image_fit_misfit" low="-13708.461069583895" high="122845.92015194893">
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
  <Target name="spread_along"/>
  <Target name="spread_across"/>
  <Band index="0" weights="band000_spread_along_BDT.weights.xml" target="spread_along" centre="-1.558650255203247" spread="0.9385620355606079" md5="261585dcf077d9ab0912ad6bf711b4cf" low="-1.0" high="1.0">
    <Training name="learning_rate" value="0.5"/>
    <Training name="max_depth" value="3"/>
    <Training name="subsample" value="1.0"/>
    <Training name="max_bin" value="256"/>
    <Training name="huber_slope" value="2"/>
    <Training name="min_child_weight" value="10"/>
    <Training name="colsample_bynode" value="0.5"/>
    <Training name="seed" value="1"/>
    <Training name="trees" value="2"/>
    <Training name="validation_events" value="0"/>
  </Band>
  <Band index="1" weights="band000_spread_across_BDT.weights.xml" target="spread_across" centre="-3.558459997177124" spread="1.2095451354980469" md5="62bfd2e63488ef919c989eec4a10fe48" low="-1.0" high="1.0">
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
