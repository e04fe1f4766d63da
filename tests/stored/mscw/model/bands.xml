<?xml version="1.0"?>
<TmvapyModel version="1" selection="">
  <Variable expression="log10(size_0+1)"/>
  <Variable expression="width_1"/>
  <Variable expression="size_2*tel_active_0+MSCL"/>
  <Variable expression="dES"/>
  <Variable expression="img2_ang"/>
  <Variable expression="frame_mean_disp_along"/>
  <Variable expression="frame_mean_disp_across"/>
  <Variable expression="frame_mean_disp_weight"/>
  <Variable expression="frame_disp_along_0"/>
  <Variable expression="frame_disp_across_0"/>
  <Variable expression="frame_disp_weight_0"/>
  <Cell index="0">
    <Cut name="default" threshold="0.10315373957157203"/>
    <Cut name="std" threshold="0.10315373957157203"/>
    <Cut name="hard" threshold="0.10315373957157203"/>
    <Cut name="loose" threshold="0.10315373957157203"/>
    <Cut name="Is_Gamma_20" threshold="0.10315373957157203"/>
    <Cut name="Is_Gamma_25" threshold="0.10315373957157203"/>
    <Cut name="Is_Gamma_30" threshold="0.10315373957157203"/>
    <Cut name="Is_Gamma_35" threshold="0.10315373957157203"/>
    <Cut name="Is_Gamma_40" threshold="0.10315373957157203"/>
    <Cut name="Is_Gamma_45" threshold="0.10315373957157203"/>
    <Cut name="Is_Gamma_50" threshold="0.10315373957157203"/>
    <Cut name="Is_Gamma_55" threshold="0.10315373957157203"/>
    <Cut name="Is_Gamma_60" threshold="0.10315373957157203"/>
    <Cut name="Is_Gamma_65" threshold="0.10315373957157203"/>
    <Cut name="Is_Gamma_70" threshold="0.10315373957157203"/>
    <Cut name="Is_Gamma_75" threshold="0.10315373957157203"/>
    <Cut name="Is_Gamma_80" threshold="0.10315373957157203"/>
    <Cut name="Is_Gamma_85" threshold="0.10315373957157203"/>
    <Cut name="Is_Gamma_90" threshold="0.10315373957157203"/>
    <Cut name="Is_Gamma_95" threshold="0.10315373957157203"/>
  </Cell>
  <Band index="0" weights="band000_BDT.weights.xml" md5="ebefe3a4b8cc2ca52e5f7ee2b80ad9ea" low="-1.0" high="1.0">
    <Training name="learning_rate" value="0.05"/>
    <Training name="max_depth" value="6"/>
    <Training name="subsample" value="0.7"/>
    <Training name="max_bin" value="256"/>
    <Training name="seed" value="1"/>
    <Training name="trees" value="8"/>
    <Training name="validation_events" value="27"/>
  </Band>
</TmvapyModel>
