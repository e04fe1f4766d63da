<?xml version="1.0"?>
<TmvapyModel version="5" selection="reconstructed" task="classification">
  <Variable expression="MRSW" low="-57.885852044820794" high="847.3172143673148">
    <Failure value="-9.0"/>
  </Variable>
  <Variable expression="MRSL" low="-26.756528570507783" high="100.03474230572102">
    <Failure value="-9.0"/>
  </Variable>
  <Variable expression="or(MRSWO, 0)" low="-6.927021784154225" high="305.6128415024726"/>
  <Variable expression="or(MRSLO, 0)" low="-12.331083589401352" high="17.940432603235223">
    <Failure value="-9.0"/>
  </Variable>
  <Variable expression="Xmax" low="-1219.1113083780517" high="73397.36002500728">
    <Failure value="-999.0"/>
    <Failure value="-100.0"/>
    <Failure value="-99.0"/>
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
    <Failure value="9999.0"/>
  </Variable>
  <Variable expression="dE_E" low="-1.4464970191251894" high="5.838654685500921">
    <Failure value="-1.0"/>
  </Variable>
  <Variable expression="log_energy" low="-4.404462447582569" high="7.47781565785408"/>
  <ImageCut name="std" expression="Sum$((image_size_pe) &gt;= 60.0) &gt;= 2"/>
  <ImageCut name="hard" expression="Sum$((image_size_pe) &gt;= 160.0) &gt;= 2"/>
  <ImageCut name="loose" expression="Sum$((image_size_pe) &gt;= 40.0) &gt;= 2"/>
  <Cell index="0">
    <Cut name="default" threshold="0.12394900006770326"/>
    <Cut name="std" threshold="0.213575062886604"/>
    <Cut name="hard" threshold="0.6426014624596077"/>
    <Cut name="loose" threshold="-0.17701806552895727"/>
    <Cut name="Is_Gamma_20" threshold="0.9237933377168759"/>
    <Cut name="Is_Gamma_25" threshold="0.906062103033562"/>
    <Cut name="Is_Gamma_30" threshold="0.8847001164761412"/>
    <Cut name="Is_Gamma_35" threshold="0.8606159228096546"/>
    <Cut name="Is_Gamma_40" threshold="0.8298419257015828"/>
    <Cut name="Is_Gamma_45" threshold="0.7953295309111912"/>
    <Cut name="Is_Gamma_50" threshold="0.7607111227757231"/>
    <Cut name="Is_Gamma_55" threshold="0.7146992951717066"/>
    <Cut name="Is_Gamma_60" threshold="0.6600325850388462"/>
    <Cut name="Is_Gamma_65" threshold="0.5951410149331671"/>
    <Cut name="Is_Gamma_70" threshold="0.5050701445206784"/>
    <Cut name="Is_Gamma_75" threshold="0.40124591859304304"/>
    <Cut name="Is_Gamma_80" threshold="0.2660605116428758"/>
    <Cut name="Is_Gamma_85" threshold="0.08174342072123264"/>
    <Cut name="Is_Gamma_90" threshold="-0.17701806552895727"/>
    <Cut name="Is_Gamma_95" threshold="-0.5503553044718241"/>
  </Cell>
  <Band index="0" weights="band000_BDT.weights.xml" md5="c7324cdec76cee94d461910648c25108" low="-1.0" high="1.0">
    <Training name="method" value="BDT"/>
    <Training name="options" value="BoostType=Grad:NTrees=40:Shrinkage=0.25:MaxDepth=4:MinNodeSize=0.5%:nCuts=40:UseBaggedBoost=True:BaggedSampleFraction=0.5:SkipNormalization=True"/>
    <Training name="loader" value="NormMode=None:SplitMode=Block:MixMode=Block:SplitSeed=2"/>
    <Training name="factory" value="AnalysisType=Classification:Color=False:DrawProgressBar=False:Silent=False"/>
  </Band>
</TmvapyModel>
