<?xml version="1.0"?>
<TmvapyModel version="4" selection="reconstructed" task="classification">
  <Variable expression="MRSW_or_0" low="-45.04937747716903" high="311.1230358141583">
    <Failure value="-9.0"/>
  </Variable>
  <Variable expression="MRSL_or_0" low="-18.360225816226556" high="56.00022698170856">
    <Failure value="-9.0"/>
  </Variable>
  <Variable expression="log10(energy_tev)" low="-3.4679947457496176" high="4.729168036952615">
    <Failure value="-1.0"/>
    <Failure value="2.999565601348877"/>
    <Failure value="3.9999566078186035"/>
  </Variable>
  <ImageCut name="std" expression="Sum$((image_size_pe) &gt;= 60.0) &gt;= 2"/>
  <ImageCut name="hard" expression="Sum$((image_size_pe) &gt;= 160.0) &gt;= 2"/>
  <ImageCut name="loose" expression="Sum$((image_size_pe) &gt;= 40.0) &gt;= 2"/>
  <Cell index="0">
    <Cut name="default" threshold="0.17602578594658924"/>
    <Cut name="std" threshold="0.17602578594658924"/>
    <Cut name="hard" threshold="0.3318965591734526"/>
    <Cut name="loose" threshold="-0.035174024130714465"/>
    <Cut name="Is_Gamma_20" threshold="0.7606957844718683"/>
    <Cut name="Is_Gamma_25" threshold="0.6834525016473512"/>
    <Cut name="Is_Gamma_30" threshold="0.6752467526962351"/>
    <Cut name="Is_Gamma_35" threshold="0.49840472525466994"/>
    <Cut name="Is_Gamma_40" threshold="0.4868642073519778"/>
    <Cut name="Is_Gamma_45" threshold="0.4796252169602149"/>
    <Cut name="Is_Gamma_50" threshold="0.4796252169602149"/>
    <Cut name="Is_Gamma_55" threshold="0.4796252169602149"/>
    <Cut name="Is_Gamma_60" threshold="0.4796252169602149"/>
    <Cut name="Is_Gamma_65" threshold="0.4796252169602149"/>
    <Cut name="Is_Gamma_70" threshold="0.34538789900253386"/>
    <Cut name="Is_Gamma_75" threshold="0.3344942045758712"/>
    <Cut name="Is_Gamma_80" threshold="0.3318965591734526"/>
    <Cut name="Is_Gamma_85" threshold="0.17602578594658924"/>
    <Cut name="Is_Gamma_90" threshold="-0.035174024130714465"/>
    <Cut name="Is_Gamma_95" threshold="-0.06911123612392889"/>
  </Cell>
  <Band index="0" weights="band000_BDT.weights.xml" md5="184165390b5a4a61acb946995b8c4d8c" low="-1.0" high="1.0">
    <Training name="learning_rate" value="0.5"/>
    <Training name="max_depth" value="3"/>
    <Training name="subsample" value="0.7"/>
    <Training name="max_bin" value="256"/>
    <Training name="colsample_bynode" value="0.5"/>
    <Training name="min_child_weight" value="3"/>
    <Training name="seed" value="1"/>
    <Training name="trees" value="3"/>
    <Training name="validation_events" value="140"/>
  </Band>
</TmvapyModel>
