<?xml version="1.0"?>
<TmvapyModel version="5" selection="energy_tev &gt; 0" task="regression">
  <Variable expression="log10(image_size_pe)" low="-13016.224726796156" high="29872.21111381054">
    <Failure value="-9999.0"/>
    <Failure value="-999.0"/>
    <Failure value="-100.0"/>
    <Failure value="-99.0"/>
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
    <Failure value="999.0"/>
    <Failure value="9999.0"/>
  </Variable>
  <Variable expression="image_impact_m" low="-2077221.709815979" high="88995047.68029022">
    <Failure value="-99999.0"/>
    <Failure value="-9999.0"/>
    <Failure value="-999.0"/>
    <Failure value="-100.0"/>
    <Failure value="-99.0"/>
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
    <Failure value="99999.0"/>
  </Variable>
  <Variable expression="image_length_deg" low="-2728.2745221257214" high="5483.413832485676">
    <Failure value="-999.0"/>
    <Failure value="-100.0"/>
    <Failure value="-99.0"/>
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
    <Failure value="999.0"/>
  </Variable>
  <Variable expression="image_leakage" low="-773.5980749130258" high="3853.2963395118713">
    <Failure value="-100.0"/>
    <Failure value="-99.0"/>
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
    <Failure value="999.0"/>
  </Variable>
  <Variable expression="Xmax" low="-3441994.561114628" high="14169448.239135742">
    <Failure value="-99999.0"/>
    <Failure value="-9999.0"/>
    <Failure value="-999.0"/>
    <Failure value="-100.0"/>
    <Failure value="-99.0"/>
    <Failure value="-9.0"/>
    <Failure value="-1.0"/>
    <Failure value="9999.0"/>
    <Failure value="99999.0"/>
  </Variable>
  <Target name="yield"/>
  <Band index="0" weights="band000_yield_BDT.weights.xml" target="yield" centre="-2.5305545330047607" spread="0.38092780113220215" md5="403890dcca6250d393c59290d9a7a502" low="-1.0" high="1.0">
    <Training name="method" value="BDT"/>
    <Training name="options" value="NTrees=40:BoostType=Grad:RegressionLossFunctionBDTG=Huber:Shrinkage=0.25:MaxDepth=4:MinNodeSize=0.5%:nCuts=40"/>
    <Training name="loader" value="NormMode=None:SplitMode=Block:MixMode=Block:SplitSeed=2"/>
    <Training name="factory" value="AnalysisType=Regression:Color=False:DrawProgressBar=False:Silent=False"/>
  </Band>
</TmvapyModel>
