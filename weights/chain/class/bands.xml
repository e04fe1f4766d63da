<?xml version="1.0"?>
<TmvapyModel version="4" selection="reconstructed" task="classification">
  <Variable expression="MRSW_or_0" low="-57.88585723042488" high="847.3171241326895">
    <Failure value="-9.0"/>
  </Variable>
  <Variable expression="MRSL_or_0" low="-26.75653027787031" high="100.03474105326211">
    <Failure value="-9.0"/>
  </Variable>
  <Variable expression="MRSWO_or_0" low="-6.908534422878807" high="305.61280658642625"/>
  <Variable expression="MRSLO_or_0" low="-12.350096655209288" high="17.94043022676986">
    <Failure value="-9.0"/>
  </Variable>
  <Variable expression="Xmax_or_0" low="-1217.4286774116183" high="73397.36002500728">
    <Failure value="-999.0"/>
    <Failure value="-100.0"/>
    <Failure value="-99.0"/>
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
    <Failure value="9999.0"/>
  </Variable>
  <Variable expression="dE_E_or_0" low="-1.4464972242027878" high="5.779251695204166">
    <Failure value="-1.0"/>
  </Variable>
  <Variable expression="log_energy" low="-4.404462268350887" high="7.470226958394051"/>
  <Cell index="0">
    <Cut name="default" threshold="0.12394900006770326"/>
    <Cut name="std" threshold="0.12394900006770326"/>
    <Cut name="hard" threshold="0.163351036118059"/>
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
  <Band index="0" weights="band000_BDT.weights.xml" md5="8333610e0e0ae81af357c9731bcd1785" low="-1.0" high="1.0">
    <Training name="method" value="BDT"/>
    <Training name="options" value="BoostType=Grad:NTrees=40:Shrinkage=0.25:MaxDepth=4:MinNodeSize=0.5%:nCuts=40:UseBaggedBoost=True:BaggedSampleFraction=0.5:SkipNormalization=True"/>
    <Training name="loader" value="NormMode=None:SplitMode=Block:MixMode=Block:SplitSeed=2"/>
    <Training name="factory" value="AnalysisType=Classification:Color=False:DrawProgressBar=False:Silent=False"/>
  </Band>
</TmvapyModel>
