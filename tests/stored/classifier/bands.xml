<?xml version="1.0"?>
<TmvapyModel version="1" selection="">
  <Variable expression="MRSW"/>
  <Variable expression="MRSL"/>
  <Variable expression="MRSWO"/>
  <Variable expression="MRSLO"/>
  <Variable expression="Xmax"/>
  <Variable expression="dE_E"/>
  <Axis expression="energy_tev" interpolate="">
    <Edge value="-inf"/>
    <Edge value="0.7926100492477417"/>
    <Edge value="inf"/>
  </Axis>
  <Cell index="0">
    <Cut name="default" threshold="0.4362295662759552"/>
    <Cut name="std" threshold="0.4362295662759552"/>
    <Cut name="hard" threshold="0.4362295662759552"/>
    <Cut name="loose" threshold="0.42378493124736893"/>
    <Cut name="q" threshold="0.42378493124736893"/>
    <Cut name="Is_Gamma_20" threshold="1.0"/>
    <Cut name="Is_Gamma_25" threshold="1.0"/>
    <Cut name="Is_Gamma_30" threshold="1.0"/>
    <Cut name="Is_Gamma_35" threshold="1.0"/>
    <Cut name="Is_Gamma_40" threshold="0.8523518813023111"/>
    <Cut name="Is_Gamma_45" threshold="0.8523518813023111"/>
    <Cut name="Is_Gamma_50" threshold="0.8523518813023111"/>
    <Cut name="Is_Gamma_55" threshold="0.8523518813023111"/>
    <Cut name="Is_Gamma_60" threshold="0.8523518813023111"/>
    <Cut name="Is_Gamma_65" threshold="0.8523518813023111"/>
    <Cut name="Is_Gamma_70" threshold="0.5714330499450578"/>
    <Cut name="Is_Gamma_75" threshold="0.5714330499450578"/>
    <Cut name="Is_Gamma_80" threshold="0.4362295662759552"/>
    <Cut name="Is_Gamma_85" threshold="0.4362295662759552"/>
    <Cut name="Is_Gamma_90" threshold="0.42378493124736893"/>
    <Cut name="Is_Gamma_95" threshold="0.1555719977822276"/>
  </Cell>
  <Cell index="1">
    <Cut name="default" threshold="0.06860472027334999"/>
    <Cut name="std" threshold="0.06860472027334999"/>
    <Cut name="hard" threshold="0.06860472027334999"/>
    <Cut name="loose" threshold="0.012644006705229601"/>
    <Cut name="q" threshold="0.06860472027334999"/>
    <Cut name="Is_Gamma_20" threshold="0.646309634464226"/>
    <Cut name="Is_Gamma_25" threshold="0.646309634464226"/>
    <Cut name="Is_Gamma_30" threshold="0.646309634464226"/>
    <Cut name="Is_Gamma_35" threshold="0.646309634464226"/>
    <Cut name="Is_Gamma_40" threshold="0.36913693839527223"/>
    <Cut name="Is_Gamma_45" threshold="0.36913693839527223"/>
    <Cut name="Is_Gamma_50" threshold="0.36913693839527223"/>
    <Cut name="Is_Gamma_55" threshold="0.36913693839527223"/>
    <Cut name="Is_Gamma_60" threshold="0.3457774163423037"/>
    <Cut name="Is_Gamma_65" threshold="0.3457774163423037"/>
    <Cut name="Is_Gamma_70" threshold="0.3457774163423037"/>
    <Cut name="Is_Gamma_75" threshold="0.3457774163423037"/>
    <Cut name="Is_Gamma_80" threshold="0.06860472027334999"/>
    <Cut name="Is_Gamma_85" threshold="0.06860472027334999"/>
    <Cut name="Is_Gamma_90" threshold="0.012644006705229601"/>
    <Cut name="Is_Gamma_95" threshold="-0.3663343722410036"/>
  </Cell>
  <Band index="0" weights="band000_BDT.weights.xml" md5="a2e9513854b1de093e89b16126e7b517" low="-1.0" high="1.0">
    <Training name="method" value="BDT"/>
    <Training name="options" value="NTrees=5:BoostType=AdaBoost:AdaBoostBeta=1:MaxDepth=3:MinNodeSize=0.2778%:nCuts=100:SeparationType=GiniIndex:PruneMethod=CostComplexity:PruneStrength=5:UseYesNoLeaf=True:SkipNormalization=True"/>
    <Training name="loader" value="NormMode=None:SplitMode=Block:MixMode=Block:SplitSeed=2"/>
    <Training name="factory" value="AnalysisType=Classification:Color=False:DrawProgressBar=False:Silent=False"/>
  </Band>
  <Band index="1" weights="band001_BDT.weights.xml" md5="1ba0901c441b3ead3cdd19dfadd803cd" low="-1.0" high="1.0">
    <Training name="method" value="BDT"/>
    <Training name="options" value="NTrees=5:BoostType=AdaBoost:AdaBoostBeta=1:MaxDepth=3:MinNodeSize=0.2778%:nCuts=100:SeparationType=GiniIndex:PruneMethod=CostComplexity:PruneStrength=5:UseYesNoLeaf=True:SkipNormalization=True"/>
    <Training name="loader" value="NormMode=None:SplitMode=Block:MixMode=Block:SplitSeed=2"/>
    <Training name="factory" value="AnalysisType=Classification:Color=False:DrawProgressBar=False:Silent=False"/>
  </Band>
</TmvapyModel>
