<?xml version="1.0"?>
<TmvapyModel version="5" selection="reconstructed" task="classification">
  <Variable expression="width_deg" low="-0.2416138336062431" high="2.218010762067043"/>
  <Variable expression="length_deg" low="-0.7826656594872476" high="2.0303985476493835"/>
  <Variable expression="log10(energy_tev)" low="-3.9021260827779765" high="6.6581060029133585">
    <Failure value="-1.0"/>
    <Failure value="2.999565601348877"/>
    <Failure value="3.9999566078186035"/>
    <Failure value="4.999995708465576"/>
  </Variable>
  <Variable expression="opening" low="-0.8310229673981666" high="0.7903303649276494"/>
  <ImageCut name="std" expression="Sum$((image_size_pe) &gt;= 60.0) &gt;= 2"/>
  <ImageCut name="hard" expression="Sum$((image_size_pe) &gt;= 120.0) &gt;= 2"/>
  <ImageCut name="loose" expression="Sum$((image_size_pe) &gt;= 40.0) &gt;= 2"/>
  <Cell index="0">
    <Cut name="default" threshold="-0.31258894003234317"/>
    <Cut name="std" threshold="-0.31258894003234317"/>
    <Cut name="hard" threshold="-0.2205438773818862"/>
    <Cut name="loose" threshold="-0.3408357231303998"/>
    <Cut name="Is_Gamma_20" threshold="-0.20621790884486801"/>
    <Cut name="Is_Gamma_25" threshold="-0.20621790884486801"/>
    <Cut name="Is_Gamma_30" threshold="-0.21230747060566524"/>
    <Cut name="Is_Gamma_35" threshold="-0.2125587015006556"/>
    <Cut name="Is_Gamma_40" threshold="-0.21862939729445163"/>
    <Cut name="Is_Gamma_45" threshold="-0.21862939729445163"/>
    <Cut name="Is_Gamma_50" threshold="-0.21862939729445163"/>
    <Cut name="Is_Gamma_55" threshold="-0.2205438773818862"/>
    <Cut name="Is_Gamma_60" threshold="-0.2290853320036449"/>
    <Cut name="Is_Gamma_65" threshold="-0.238593319421309"/>
    <Cut name="Is_Gamma_70" threshold="-0.24294569642646768"/>
    <Cut name="Is_Gamma_75" threshold="-0.26017786563944034"/>
    <Cut name="Is_Gamma_80" threshold="-0.28983591466310366"/>
    <Cut name="Is_Gamma_85" threshold="-0.323295323404551"/>
    <Cut name="Is_Gamma_90" threshold="-0.3408357231303998"/>
    <Cut name="Is_Gamma_95" threshold="-0.37307971990589806"/>
  </Cell>
  <Band index="0" weights="band000_BDT.weights.xml" md5="b8356188d217520f5523d7a0a4ff8414" low="-1.0" high="1.0">
    <Training name="learning_rate" value="0.03"/>
    <Training name="max_depth" value="6"/>
    <Training name="subsample" value="0.7"/>
    <Training name="max_bin" value="256"/>
    <Training name="colsample_bynode" value="0.5"/>
    <Training name="min_child_weight" value="3"/>
    <Training name="seed" value="1"/>
    <Training name="trees" value="4"/>
    <Training name="validation_events" value="44"/>
  </Band>
</TmvapyModel>
