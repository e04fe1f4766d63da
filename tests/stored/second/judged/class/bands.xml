<?xml version="1.0"?>
<TmvapyModel version="4" selection="reconstructed" task="classification">
  <Variable expression="width_deg_or_0" low="-0.5765226061154286" high="1.1618439555168152"/>
  <Variable expression="size_pe_or_0" low="-21983.493749999994" high="1850131.2366186017">
    <Failure value="-9999.0"/>
    <Failure value="-999.0"/>
    <Failure value="-100.0"/>
    <Failure value="-99.0"/>
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
  </Variable>
  <ImageCut name="std" expression="Sum$((image_size_pe) &gt;= 60.0) &gt;= 2"/>
  <ImageCut name="hard" expression="Sum$((image_size_pe) &gt;= 160.0) &gt;= 2"/>
  <ImageCut name="loose" expression="Sum$((image_size_pe) &gt;= 40.0) &gt;= 2"/>
  <Cell index="0">
    <Cut name="default" threshold="-0.3070402764555784"/>
    <Cut name="std" threshold="-0.3070402764555784"/>
    <Cut name="hard" threshold="-0.3070402764555784"/>
    <Cut name="loose" threshold="-0.3070402764555784"/>
    <Cut name="bright" threshold="-0.3070402764555784"/>
    <Cut name="Is_Gamma_20" threshold="-0.2848199791069659"/>
    <Cut name="Is_Gamma_25" threshold="-0.2848199791069659"/>
    <Cut name="Is_Gamma_30" threshold="-0.2848199791069659"/>
    <Cut name="Is_Gamma_35" threshold="-0.2848199791069659"/>
    <Cut name="Is_Gamma_40" threshold="-0.2848199791069659"/>
    <Cut name="Is_Gamma_45" threshold="-0.29001608040637017"/>
    <Cut name="Is_Gamma_50" threshold="-0.29001608040637017"/>
    <Cut name="Is_Gamma_55" threshold="-0.29001608040637017"/>
    <Cut name="Is_Gamma_60" threshold="-0.30265459563804586"/>
    <Cut name="Is_Gamma_65" threshold="-0.30265459563804586"/>
    <Cut name="Is_Gamma_70" threshold="-0.30265459563804586"/>
    <Cut name="Is_Gamma_75" threshold="-0.3070402764555784"/>
    <Cut name="Is_Gamma_80" threshold="-0.3070402764555784"/>
    <Cut name="Is_Gamma_85" threshold="-0.3070402764555784"/>
    <Cut name="Is_Gamma_90" threshold="-0.3070402764555784"/>
    <Cut name="Is_Gamma_95" threshold="-0.3737354717217062"/>
  </Cell>
  <Band index="0" weights="band000_BDT.weights.xml" md5="b3c8a0941271b226ae64af62b135c4a6" low="-1.0" high="1.0">
    <Training name="learning_rate" value="0.03"/>
    <Training name="max_depth" value="6"/>
    <Training name="subsample" value="0.7"/>
    <Training name="max_bin" value="256"/>
    <Training name="colsample_bynode" value="0.5"/>
    <Training name="min_child_weight" value="3"/>
    <Training name="seed" value="1"/>
    <Training name="trees" value="4"/>
    <Training name="validation_events" value="14"/>
  </Band>
</TmvapyModel>
