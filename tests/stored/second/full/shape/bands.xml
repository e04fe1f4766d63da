<?xml version="1.0"?>
<TmvapyModel version="4" selection="" task="classification">
  <Variable expression="image_log_size" low="-1.9410764455795313" high="10.633178497580097">
    <Failure value="-1.0"/>
  </Variable>
  <Variable expression="image_width_deg" low="-0.4644502252340317" high="4.62527427791102"/>
  <Variable expression="image_length_deg" low="-1.3707832098007202" high="2.8546338081359863">
    <Failure value="-1.0"/>
  </Variable>
  <Variable expression="image_density" low="0.0" high="9.950352915273502"/>
  <Variable expression="image_tail" low="-10.407880767163846" high="8.053691891958545">
    <Failure value="-9.0"/>
  </Variable>
  <Variable expression="image_skew" low="-2.8828571438789368" high="2.939557194709778">
    <Failure value="-1.0"/>
  </Variable>
  <Variable expression="image_flare" low="-2.3024599365890026" high="2.593510467559099">
    <Failure value="-1.0"/>
  </Variable>
  <Variable expression="image_peak" low="-10.616557810936076" high="17.14767156696734">
    <Failure value="-9.0"/>
  </Variable>
  <Variable expression="image_fit_gain" low="-2.127812693269406" high="2.221233364216566">
    <Failure value="-1.0"/>
  </Variable>
  <Variable expression="image_fit_width_deg" low="-0.3052164885997817" high="18.457623807422628"/>
  <Variable expression="image_fit_length_deg" low="-0.4835868179798126" high="4.1889065727729236"/>
  <Variable expression="image_fit_misfit" low="-7.228204247909991" high="172.90632757724586">
    <Failure value="-1.0"/>
  </Variable>
  <Variable expression="image_fit_worst_pixel" low="-12.345060120051059" high="1902.6416460239936">
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
    <Failure value="999.0"/>
  </Variable>
  <Variable expression="image_fit_halo" low="-17.53775651983227" high="58.03230380548757">
    <Failure value="-9.0"/>
  </Variable>
  <Variable expression="image_fit_surroundings" low="-9.52036839723587" high="249.23932620050587">
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
  </Variable>
  <Variable expression="image_fit_stray_pe" low="-246.5568766593933" high="26408427.672814928">
    <Failure value="-100.0"/>
    <Failure value="-99.0"/>
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
    <Failure value="99999.0"/>
  </Variable>
  <Variable expression="image_fit_worst_patch" low="-9.323473453521729" high="18.080031633377075">
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
  </Variable>
  <Variable expression="abs(image_fit_tilt_rad)" low="-1.4452858045697212" high="4.424666185129844">
    <Failure value="-1.0"/>
  </Variable>
  <Variable expression="image_along" low="-19.28337076066224" high="24.752681652834266">
    <Failure value="-9.0"/>
  </Variable>
  <Variable expression="image_overshoot*sqrt(image_w_along)" low="-89.79432387105611" high="67.58149681863016"/>
  <Variable expression="image_miss_pull" low="-15.888706177473068" high="3133.926205383369">
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
    <Failure value="999.0"/>
  </Variable>
  <Variable expression="image_reach_m" low="-581.9757022857668" high="1322.025933663559">
    <Failure value="-100.0"/>
    <Failure value="-99.0"/>
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
    <Failure value="999.0"/>
  </Variable>
  <Variable expression="image_depth" low="-0.041231351904571056" high="296.1752409363537"/>
  <Variable expression="parallax" low="-0.042412987910211086" high="0.05070594698190689"/>
  <Variable expression="log_energy - image_log_size" low="-5.765510079986401" high="2.7352386713027954"/>
  <Variable expression="log_energy" low="-4.4382612422108645" high="5.479819908738136"/>
  <Variable expression="n_images" low="-7.0" high="11.0">
    <Failure value="-1.0"/>
  </Variable>
  <Variable expression="image_sureness" low="-7.059714634174685" high="2.8006871342658997">
    <Failure value="-1.0"/>
  </Variable>
  <Variable expression="image_kurtosis" low="-2.5178970098495483" high="73.99469982144842">
    <Failure value="-1.0"/>
  </Variable>
  <Variable expression="image_concentration_pixel" low="-0.6516765058040619" high="1.4205786883831024"/>
  <Variable expression="image_n_islands" low="-3.0" high="2305.0">
    <Failure value="-1.0"/>
    <Failure value="999.0"/>
  </Variable>
  <Variable expression="image_concentration_cog" low="-2.047817390412092" high="2.874633055180311">
    <Failure value="-1.0"/>
  </Variable>
  <Variable expression="image_concentration_core" low="-1.1045854687690735" high="1.799588404750875">
    <Failure value="-1.0"/>
  </Variable>
  <Variable expression="image_n_pixels" low="-125.60000000000036" high="2860.3225806451524">
    <Failure value="-100.0"/>
    <Failure value="-99.0"/>
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
    <Failure value="999.0"/>
  </Variable>
  <Variable expression="image_charge_std_pe" low="-109.20476527214052" high="22270.98538086923">
    <Failure value="-100.0"/>
    <Failure value="-99.0"/>
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
    <Failure value="999.0"/>
    <Failure value="9999.0"/>
  </Variable>
  <Variable expression="image_width_deg*image_length_deg/sq(image_log_size)" low="-0.045865674037486315" high="0.8591991534753554"/>
  <ImageCut name="std" expression="Sum$((image_size_pe) &gt;= 60.0) &gt;= 2"/>
  <ImageCut name="hard" expression="Sum$((image_size_pe) &gt;= 160.0) &gt;= 2"/>
  <ImageCut name="loose" expression="Sum$((image_size_pe) &gt;= 40.0) &gt;= 2"/>
  <Cell index="0">
    <Cut name="default" threshold="0.09940716669781291"/>
    <Cut name="Is_Gamma_20" threshold="0.4799069565857008"/>
    <Cut name="Is_Gamma_25" threshold="0.4690272003619467"/>
    <Cut name="Is_Gamma_30" threshold="0.4690272003619467"/>
    <Cut name="Is_Gamma_35" threshold="0.3941128939939844"/>
    <Cut name="Is_Gamma_40" threshold="0.3941128939939844"/>
    <Cut name="Is_Gamma_45" threshold="0.3941128939939844"/>
    <Cut name="Is_Gamma_50" threshold="0.3941128939939844"/>
    <Cut name="Is_Gamma_55" threshold="0.3941128939939844"/>
    <Cut name="Is_Gamma_60" threshold="0.3838061059366904"/>
    <Cut name="Is_Gamma_65" threshold="0.2146913875039973"/>
    <Cut name="Is_Gamma_70" threshold="0.2146913875039973"/>
    <Cut name="Is_Gamma_75" threshold="0.18320019151609812"/>
    <Cut name="Is_Gamma_80" threshold="0.1118615327257908"/>
    <Cut name="Is_Gamma_85" threshold="0.09940716669781291"/>
    <Cut name="Is_Gamma_90" threshold="-0.0860308411088635"/>
    <Cut name="Is_Gamma_95" threshold="-0.11924946602550202"/>
  </Cell>
  <Band index="0" weights="band000_BDT.weights.xml" md5="1e4d9160124bf767f8e3612bf3171dfa" low="-1.0" high="1.0">
    <Training name="learning_rate" value="0.5"/>
    <Training name="max_depth" value="3"/>
    <Training name="subsample" value="0.6"/>
    <Training name="max_bin" value="256"/>
    <Training name="min_child_weight" value="10"/>
    <Training name="colsample_bynode" value="0.3"/>
    <Training name="seed" value="1"/>
    <Training name="trees" value="3"/>
    <Training name="validation_events" value="105"/>
  </Band>
</TmvapyModel>
