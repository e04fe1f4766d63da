<?xml version="1.0"?>
<TmvapyModel version="4" selection="" task="classification">
  <Variable expression="MRSW" low="-58.732629346847546" high="171.2539618656753">
    <Failure value="-9.0"/>
  </Variable>
  <Variable expression="MRSL" low="-23.126866732220797" high="46.44340801239014">
    <Failure value="-9.0"/>
  </Variable>
  <ImageCut name="std" expression="Sum$((image_size_pe) &gt;= 60.0) &gt;= 2"/>
  <ImageCut name="hard" expression="Sum$((image_size_pe) &gt;= 160.0) &gt;= 2"/>
  <ImageCut name="loose" expression="Sum$((image_size_pe) &gt;= 40.0) &gt;= 2"/>
  <Cell index="0">
    <Cut name="default" threshold="0.3975505358335669"/>
    <Cut name="std" threshold="0.3975505358335669"/>
    <Cut name="hard" threshold="0.4594743937711616"/>
    <Cut name="loose" threshold="0.1717266351545681"/>
    <Cut name="Is_Gamma_20" threshold="0.6503819814277867"/>
    <Cut name="Is_Gamma_25" threshold="0.6503819814277867"/>
    <Cut name="Is_Gamma_30" threshold="0.6503819814277867"/>
    <Cut name="Is_Gamma_35" threshold="0.6503819814277867"/>
    <Cut name="Is_Gamma_40" threshold="0.5903240149813467"/>
    <Cut name="Is_Gamma_45" threshold="0.5903240149813467"/>
    <Cut name="Is_Gamma_50" threshold="0.5876396235991501"/>
    <Cut name="Is_Gamma_55" threshold="0.5876396235991501"/>
    <Cut name="Is_Gamma_60" threshold="0.5330828199777049"/>
    <Cut name="Is_Gamma_65" threshold="0.5199387588782824"/>
    <Cut name="Is_Gamma_70" threshold="0.4666969469771507"/>
    <Cut name="Is_Gamma_75" threshold="0.4666969469771507"/>
    <Cut name="Is_Gamma_80" threshold="0.4666969469771507"/>
    <Cut name="Is_Gamma_85" threshold="0.3975505358335669"/>
    <Cut name="Is_Gamma_90" threshold="0.1717266351545681"/>
    <Cut name="Is_Gamma_95" threshold="-0.06373418099290495"/>
  </Cell>
  <Band index="0" weights="band000_BDT.weights.xml" md5="1722700744d2a7b8c25099f343f33216" low="-1.0" high="1.0">
    <Training name="learning_rate" value="0.5"/>
    <Training name="max_depth" value="3"/>
    <Training name="subsample" value="0.7"/>
    <Training name="max_bin" value="256"/>
    <Training name="colsample_bynode" value="0.5"/>
    <Training name="min_child_weight" value="3"/>
    <Training name="seed" value="1"/>
    <Training name="trees" value="3"/>
    <Training name="validation_events" value="59"/>
  </Band>
</TmvapyModel>
