<?xml version="1.0"?>
<TmvapyModel version="1" selection="">
  <Variable expression="MRSW"/>
  <Variable expression="MRSL"/>
  <Variable expression="MRSWO"/>
  <Variable expression="MRSLO"/>
  <Variable expression="Xmax"/>
  <Variable expression="dE_E"/>
  <Axis expression="zenith_deg" interpolate="">
    <Edge value="10.0"/>
    <Edge value="25.0"/>
    <Edge value="40.0"/>
  </Axis>
  <Axis expression="energy_tev" interpolate="">
    <Edge value="0.1"/>
    <Edge value="0.4"/>
    <Edge value="1.0"/>
    <Edge value="100.0"/>
  </Axis>
  <Cell index="0">
    <Cut name="default" threshold="-0.06818461866431035"/>
    <Cut name="std" threshold="-0.06818461866431035"/>
    <Cut name="hard" threshold="-0.037885970936689245"/>
    <Cut name="loose" threshold="-0.16184879379298991"/>
    <Cut name="Is_Gamma_20" threshold="0.3934207406038493"/>
    <Cut name="Is_Gamma_25" threshold="0.37585637271035394"/>
    <Cut name="Is_Gamma_30" threshold="0.3531121613839447"/>
    <Cut name="Is_Gamma_35" threshold="0.33402677574985856"/>
    <Cut name="Is_Gamma_40" threshold="0.31228659320055424"/>
    <Cut name="Is_Gamma_45" threshold="0.28968713849619737"/>
    <Cut name="Is_Gamma_50" threshold="0.2616149794506975"/>
    <Cut name="Is_Gamma_55" threshold="0.24089235156508884"/>
    <Cut name="Is_Gamma_60" threshold="0.20283230497117166"/>
    <Cut name="Is_Gamma_65" threshold="0.16720017516095065"/>
    <Cut name="Is_Gamma_70" threshold="0.10022759505274542"/>
    <Cut name="Is_Gamma_75" threshold="0.05138499421324175"/>
    <Cut name="Is_Gamma_80" threshold="-0.0034969897971793232"/>
    <Cut name="Is_Gamma_85" threshold="-0.08788035813253257"/>
    <Cut name="Is_Gamma_90" threshold="-0.16184879379298991"/>
    <Cut name="Is_Gamma_95" threshold="-0.28703060085317916"/>
  </Cell>
  <Cell index="1">
    <Cut name="default" threshold="0.1771799296242211"/>
    <Cut name="std" threshold="0.1771799296242211"/>
    <Cut name="hard" threshold="0.18985538666556723"/>
    <Cut name="loose" threshold="0.07362642872931488"/>
    <Cut name="Is_Gamma_20" threshold="0.47629812831361396"/>
    <Cut name="Is_Gamma_25" threshold="0.4607837244733529"/>
    <Cut name="Is_Gamma_30" threshold="0.4571076668016708"/>
    <Cut name="Is_Gamma_35" threshold="0.4422315736246647"/>
    <Cut name="Is_Gamma_40" threshold="0.42683565930847844"/>
    <Cut name="Is_Gamma_45" threshold="0.40926215694258467"/>
    <Cut name="Is_Gamma_50" threshold="0.3897385880059342"/>
    <Cut name="Is_Gamma_55" threshold="0.3636610469691275"/>
    <Cut name="Is_Gamma_60" threshold="0.3268332091337514"/>
    <Cut name="Is_Gamma_65" threshold="0.3066354650100357"/>
    <Cut name="Is_Gamma_70" threshold="0.2871786501928977"/>
    <Cut name="Is_Gamma_75" threshold="0.2569066426997053"/>
    <Cut name="Is_Gamma_80" threshold="0.23050393420534449"/>
    <Cut name="Is_Gamma_85" threshold="0.17099088706057125"/>
    <Cut name="Is_Gamma_90" threshold="0.07362642872931488"/>
    <Cut name="Is_Gamma_95" threshold="-0.10177281557469191"/>
  </Cell>
  <Cell index="2">
    <Cut name="default" threshold="0.17957058492702846"/>
    <Cut name="std" threshold="0.17957058492702846"/>
    <Cut name="hard" threshold="0.1861449660029121"/>
    <Cut name="loose" threshold="0.05937387400614155"/>
    <Cut name="Is_Gamma_20" threshold="0.5651850197722089"/>
    <Cut name="Is_Gamma_25" threshold="0.548644808598152"/>
    <Cut name="Is_Gamma_30" threshold="0.5309600306498437"/>
    <Cut name="Is_Gamma_35" threshold="0.5188865348837455"/>
    <Cut name="Is_Gamma_40" threshold="0.5056717836940489"/>
    <Cut name="Is_Gamma_45" threshold="0.48829914453071704"/>
    <Cut name="Is_Gamma_50" threshold="0.46901306124256753"/>
    <Cut name="Is_Gamma_55" threshold="0.4457908219002965"/>
    <Cut name="Is_Gamma_60" threshold="0.42337935142674804"/>
    <Cut name="Is_Gamma_65" threshold="0.3896978219404985"/>
    <Cut name="Is_Gamma_70" threshold="0.35285993579419656"/>
    <Cut name="Is_Gamma_75" threshold="0.3026560827433444"/>
    <Cut name="Is_Gamma_80" threshold="0.22770691905309154"/>
    <Cut name="Is_Gamma_85" threshold="0.15820431138418953"/>
    <Cut name="Is_Gamma_90" threshold="0.05937387400614155"/>
    <Cut name="Is_Gamma_95" threshold="-0.10153004983328968"/>
  </Cell>
  <Cell index="3">
    <Cut name="default" threshold="-0.04053422716175399"/>
    <Cut name="std" threshold="-0.04053422716175399"/>
    <Cut name="hard" threshold="-0.038497630197659456"/>
    <Cut name="loose" threshold="-0.15561730957988137"/>
    <Cut name="Is_Gamma_20" threshold="0.36433559904782226"/>
    <Cut name="Is_Gamma_25" threshold="0.336515154281589"/>
    <Cut name="Is_Gamma_30" threshold="0.31220014540537966"/>
    <Cut name="Is_Gamma_35" threshold="0.30526516128017217"/>
    <Cut name="Is_Gamma_40" threshold="0.28687737353383047"/>
    <Cut name="Is_Gamma_45" threshold="0.27342561656686104"/>
    <Cut name="Is_Gamma_50" threshold="0.2636303082545878"/>
    <Cut name="Is_Gamma_55" threshold="0.22554759047449166"/>
    <Cut name="Is_Gamma_60" threshold="0.1928104313618049"/>
    <Cut name="Is_Gamma_65" threshold="0.1513964154924519"/>
    <Cut name="Is_Gamma_70" threshold="0.10883561436810717"/>
    <Cut name="Is_Gamma_75" threshold="0.045451859310127234"/>
    <Cut name="Is_Gamma_80" threshold="0.0033499467800603426"/>
    <Cut name="Is_Gamma_85" threshold="-0.06644485803267473"/>
    <Cut name="Is_Gamma_90" threshold="-0.15561730957988137"/>
    <Cut name="Is_Gamma_95" threshold="-0.29772786277535707"/>
  </Cell>
  <Cell index="4">
    <Cut name="default" threshold="0.1772750455817796"/>
    <Cut name="std" threshold="0.1772750455817796"/>
    <Cut name="hard" threshold="0.1899830470239728"/>
    <Cut name="loose" threshold="0.09863985103942542"/>
    <Cut name="Is_Gamma_20" threshold="0.4649382295744737"/>
    <Cut name="Is_Gamma_25" threshold="0.44236621524982156"/>
    <Cut name="Is_Gamma_30" threshold="0.43195349489619905"/>
    <Cut name="Is_Gamma_35" threshold="0.41449091897931756"/>
    <Cut name="Is_Gamma_40" threshold="0.39475282320157123"/>
    <Cut name="Is_Gamma_45" threshold="0.3825496752506243"/>
    <Cut name="Is_Gamma_50" threshold="0.35902761522201515"/>
    <Cut name="Is_Gamma_55" threshold="0.3449947360793701"/>
    <Cut name="Is_Gamma_60" threshold="0.3218269435273873"/>
    <Cut name="Is_Gamma_65" threshold="0.2965673697663303"/>
    <Cut name="Is_Gamma_70" threshold="0.2718197877334612"/>
    <Cut name="Is_Gamma_75" threshold="0.25364145685412937"/>
    <Cut name="Is_Gamma_80" threshold="0.2139892577326443"/>
    <Cut name="Is_Gamma_85" threshold="0.16537905226263064"/>
    <Cut name="Is_Gamma_90" threshold="0.09863985103942542"/>
    <Cut name="Is_Gamma_95" threshold="-0.06581726112467291"/>
  </Cell>
  <Cell index="5">
    <Cut name="default" threshold="0.1321573028153378"/>
    <Cut name="std" threshold="0.1321573028153378"/>
    <Cut name="hard" threshold="0.14938166898015276"/>
    <Cut name="loose" threshold="0.03488123945931247"/>
    <Cut name="Is_Gamma_20" threshold="0.5899860313842203"/>
    <Cut name="Is_Gamma_25" threshold="0.5175279164854765"/>
    <Cut name="Is_Gamma_30" threshold="0.4890981349529435"/>
    <Cut name="Is_Gamma_35" threshold="0.46916161081827973"/>
    <Cut name="Is_Gamma_40" threshold="0.4435634423410936"/>
    <Cut name="Is_Gamma_45" threshold="0.4224720589690381"/>
    <Cut name="Is_Gamma_50" threshold="0.40122483867359815"/>
    <Cut name="Is_Gamma_55" threshold="0.37513121407526767"/>
    <Cut name="Is_Gamma_60" threshold="0.34755139192574763"/>
    <Cut name="Is_Gamma_65" threshold="0.31304359131843124"/>
    <Cut name="Is_Gamma_70" threshold="0.2716369860485251"/>
    <Cut name="Is_Gamma_75" threshold="0.23297573950080874"/>
    <Cut name="Is_Gamma_80" threshold="0.17796792154727506"/>
    <Cut name="Is_Gamma_85" threshold="0.1115493859488798"/>
    <Cut name="Is_Gamma_90" threshold="0.03488123945931247"/>
    <Cut name="Is_Gamma_95" threshold="-0.09913189743187618"/>
  </Cell>
  <Band index="0" weights="band000_BDT.weights.xml" md5="607e879eaf6f1c02ad16454b78efdcd4" low="-1.0" high="1.0">
    <Training name="method" value="BDT"/>
    <Training name="options" value="NTrees=60:BoostType=AdaBoost:AdaBoostBeta=0.2:MaxDepth=4:MinNodeSize=1%:nCuts=100:SeparationType=GiniIndex:PruneMethod=CostComplexity:PruneStrength=5:UseYesNoLeaf=True:SkipNormalization=True"/>
    <Training name="loader" value="NormMode=None:SplitMode=Block:MixMode=Block:SplitSeed=2"/>
    <Training name="factory" value="AnalysisType=Classification:Color=False:DrawProgressBar=False:Silent=False"/>
  </Band>
  <Band index="1" weights="band001_BDT.weights.xml" md5="8ff102bb19e2ec8c57ba70156c2f5736" low="-1.0" high="1.0">
    <Training name="method" value="BDT"/>
    <Training name="options" value="NTrees=60:BoostType=AdaBoost:AdaBoostBeta=0.2:MaxDepth=4:MinNodeSize=1%:nCuts=100:SeparationType=GiniIndex:PruneMethod=CostComplexity:PruneStrength=5:UseYesNoLeaf=True:SkipNormalization=True"/>
    <Training name="loader" value="NormMode=None:SplitMode=Block:MixMode=Block:SplitSeed=2"/>
    <Training name="factory" value="AnalysisType=Classification:Color=False:DrawProgressBar=False:Silent=False"/>
  </Band>
  <Band index="2" weights="band002_BDT.weights.xml" md5="b2611199eac9d120a8a5cc8b56e6a32d" low="-1.0" high="1.0">
    <Training name="method" value="BDT"/>
    <Training name="options" value="NTrees=60:BoostType=AdaBoost:AdaBoostBeta=0.2:MaxDepth=4:MinNodeSize=1%:nCuts=100:SeparationType=GiniIndex:PruneMethod=CostComplexity:PruneStrength=5:UseYesNoLeaf=True:SkipNormalization=True"/>
    <Training name="loader" value="NormMode=None:SplitMode=Block:MixMode=Block:SplitSeed=2"/>
    <Training name="factory" value="AnalysisType=Classification:Color=False:DrawProgressBar=False:Silent=False"/>
  </Band>
  <Band index="3" weights="band003_BDT.weights.xml" md5="bebe95a60ad6dc46341798b3ee067bb7" low="-1.0" high="1.0">
    <Training name="method" value="BDT"/>
    <Training name="options" value="NTrees=60:BoostType=AdaBoost:AdaBoostBeta=0.2:MaxDepth=4:MinNodeSize=1%:nCuts=100:SeparationType=GiniIndex:PruneMethod=CostComplexity:PruneStrength=5:UseYesNoLeaf=True:SkipNormalization=True"/>
    <Training name="loader" value="NormMode=None:SplitMode=Block:MixMode=Block:SplitSeed=2"/>
    <Training name="factory" value="AnalysisType=Classification:Color=False:DrawProgressBar=False:Silent=False"/>
  </Band>
  <Band index="4" weights="band004_BDT.weights.xml" md5="95fc1007c543f22a3c6f10f9835c13ef" low="-1.0" high="1.0">
    <Training name="method" value="BDT"/>
    <Training name="options" value="NTrees=60:BoostType=AdaBoost:AdaBoostBeta=0.2:MaxDepth=4:MinNodeSize=1%:nCuts=100:SeparationType=GiniIndex:PruneMethod=CostComplexity:PruneStrength=5:UseYesNoLeaf=True:SkipNormalization=True"/>
    <Training name="loader" value="NormMode=None:SplitMode=Block:MixMode=Block:SplitSeed=2"/>
    <Training name="factory" value="AnalysisType=Classification:Color=False:DrawProgressBar=False:Silent=False"/>
  </Band>
  <Band index="5" weights="band005_BDT.weights.xml" md5="0905991570eb121a3f4f387be9f316e8" low="-1.0" high="1.0">
    <Training name="method" value="BDT"/>
    <Training name="options" value="NTrees=60:BoostType=AdaBoost:AdaBoostBeta=0.2:MaxDepth=4:MinNodeSize=1%:nCuts=100:SeparationType=GiniIndex:PruneMethod=CostComplexity:PruneStrength=5:UseYesNoLeaf=True:SkipNormalization=True"/>
    <Training name="loader" value="NormMode=None:SplitMode=Block:MixMode=Block:SplitSeed=2"/>
    <Training name="factory" value="AnalysisType=Classification:Color=False:DrawProgressBar=False:Silent=False"/>
  </Band>
</TmvapyModel>
