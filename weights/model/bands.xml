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
    <Cut name="default" threshold="0.0021228635135241234"/>
    <Cut name="std" threshold="0.0021228635135241234"/>
    <Cut name="hard" threshold="0.012862169698871034"/>
    <Cut name="loose" threshold="-0.06350643473751723"/>
    <Cut name="Is_Gamma_20" threshold="0.39533490844817293"/>
    <Cut name="Is_Gamma_25" threshold="0.3622238071623296"/>
    <Cut name="Is_Gamma_30" threshold="0.3310830075166574"/>
    <Cut name="Is_Gamma_35" threshold="0.3017859390661679"/>
    <Cut name="Is_Gamma_40" threshold="0.2825509923505605"/>
    <Cut name="Is_Gamma_45" threshold="0.26178829166792705"/>
    <Cut name="Is_Gamma_50" threshold="0.23134214096557143"/>
    <Cut name="Is_Gamma_55" threshold="0.20672057127709303"/>
    <Cut name="Is_Gamma_60" threshold="0.1748779592037006"/>
    <Cut name="Is_Gamma_65" threshold="0.13844031531452186"/>
    <Cut name="Is_Gamma_70" threshold="0.11156973068843988"/>
    <Cut name="Is_Gamma_75" threshold="0.06909876244712926"/>
    <Cut name="Is_Gamma_80" threshold="0.031306865377717354"/>
    <Cut name="Is_Gamma_85" threshold="-0.006350672497248981"/>
    <Cut name="Is_Gamma_90" threshold="-0.06350643473751723"/>
    <Cut name="Is_Gamma_95" threshold="-0.19283261319581785"/>
  </Cell>
  <Cell index="1">
    <Cut name="default" threshold="0.11749187228345087"/>
    <Cut name="std" threshold="0.11749187228345087"/>
    <Cut name="hard" threshold="0.13284331518459191"/>
    <Cut name="loose" threshold="0.04278607074830186"/>
    <Cut name="Is_Gamma_20" threshold="0.4771154679370362"/>
    <Cut name="Is_Gamma_25" threshold="0.4430944241124689"/>
    <Cut name="Is_Gamma_30" threshold="0.4178988973286645"/>
    <Cut name="Is_Gamma_35" threshold="0.394105536511326"/>
    <Cut name="Is_Gamma_40" threshold="0.36944541043508694"/>
    <Cut name="Is_Gamma_45" threshold="0.348703870168284"/>
    <Cut name="Is_Gamma_50" threshold="0.3293415648886688"/>
    <Cut name="Is_Gamma_55" threshold="0.3071715514456308"/>
    <Cut name="Is_Gamma_60" threshold="0.2846996580020344"/>
    <Cut name="Is_Gamma_65" threshold="0.2558788715313291"/>
    <Cut name="Is_Gamma_70" threshold="0.22581844603708043"/>
    <Cut name="Is_Gamma_75" threshold="0.1931741429299513"/>
    <Cut name="Is_Gamma_80" threshold="0.1573031872652668"/>
    <Cut name="Is_Gamma_85" threshold="0.1109502227422012"/>
    <Cut name="Is_Gamma_90" threshold="0.04278607074830186"/>
    <Cut name="Is_Gamma_95" threshold="-0.06826639912096848"/>
  </Cell>
  <Cell index="2">
    <Cut name="default" threshold="0.15790205426054663"/>
    <Cut name="std" threshold="0.15790205426054663"/>
    <Cut name="hard" threshold="0.16612887731846987"/>
    <Cut name="loose" threshold="0.09635385980109407"/>
    <Cut name="Is_Gamma_20" threshold="0.5389749009198258"/>
    <Cut name="Is_Gamma_25" threshold="0.5086431023453954"/>
    <Cut name="Is_Gamma_30" threshold="0.4862190857964991"/>
    <Cut name="Is_Gamma_35" threshold="0.46399719350790664"/>
    <Cut name="Is_Gamma_40" threshold="0.4329322872888849"/>
    <Cut name="Is_Gamma_45" threshold="0.4062324113744901"/>
    <Cut name="Is_Gamma_50" threshold="0.38027684102711823"/>
    <Cut name="Is_Gamma_55" threshold="0.3482713512385207"/>
    <Cut name="Is_Gamma_60" threshold="0.3243500287770595"/>
    <Cut name="Is_Gamma_65" threshold="0.2979959270696564"/>
    <Cut name="Is_Gamma_70" threshold="0.2687792900059638"/>
    <Cut name="Is_Gamma_75" threshold="0.2319511874932743"/>
    <Cut name="Is_Gamma_80" threshold="0.19391044336713562"/>
    <Cut name="Is_Gamma_85" threshold="0.14816918356711237"/>
    <Cut name="Is_Gamma_90" threshold="0.09635385980109407"/>
    <Cut name="Is_Gamma_95" threshold="-0.014846167501114057"/>
  </Cell>
  <Cell index="3">
    <Cut name="default" threshold="-0.010420146904006606"/>
    <Cut name="std" threshold="-0.010420146904006606"/>
    <Cut name="hard" threshold="0.01270659398569876"/>
    <Cut name="loose" threshold="-0.06918897236244782"/>
    <Cut name="Is_Gamma_20" threshold="0.41413058059913355"/>
    <Cut name="Is_Gamma_25" threshold="0.389581201208039"/>
    <Cut name="Is_Gamma_30" threshold="0.3585518148304613"/>
    <Cut name="Is_Gamma_35" threshold="0.3237071583780977"/>
    <Cut name="Is_Gamma_40" threshold="0.2982182534676865"/>
    <Cut name="Is_Gamma_45" threshold="0.26401410180314683"/>
    <Cut name="Is_Gamma_50" threshold="0.23017193696194455"/>
    <Cut name="Is_Gamma_55" threshold="0.21301071863853183"/>
    <Cut name="Is_Gamma_60" threshold="0.18219692546981983"/>
    <Cut name="Is_Gamma_65" threshold="0.14474687163290192"/>
    <Cut name="Is_Gamma_70" threshold="0.11861322634960114"/>
    <Cut name="Is_Gamma_75" threshold="0.09718618137919713"/>
    <Cut name="Is_Gamma_80" threshold="0.04942932594181393"/>
    <Cut name="Is_Gamma_85" threshold="-0.019756572383457096"/>
    <Cut name="Is_Gamma_90" threshold="-0.06918897236244782"/>
    <Cut name="Is_Gamma_95" threshold="-0.16957989192448628"/>
  </Cell>
  <Cell index="4">
    <Cut name="default" threshold="0.10391061608422258"/>
    <Cut name="std" threshold="0.10391061608422258"/>
    <Cut name="hard" threshold="0.11589020049187501"/>
    <Cut name="loose" threshold="0.053162515162226594"/>
    <Cut name="Is_Gamma_20" threshold="0.43736519003312885"/>
    <Cut name="Is_Gamma_25" threshold="0.41034832711552327"/>
    <Cut name="Is_Gamma_30" threshold="0.3830541873718804"/>
    <Cut name="Is_Gamma_35" threshold="0.36581747525420305"/>
    <Cut name="Is_Gamma_40" threshold="0.3400038766885528"/>
    <Cut name="Is_Gamma_45" threshold="0.31906552670553123"/>
    <Cut name="Is_Gamma_50" threshold="0.2960519409967297"/>
    <Cut name="Is_Gamma_55" threshold="0.2732319020555862"/>
    <Cut name="Is_Gamma_60" threshold="0.24889243395976798"/>
    <Cut name="Is_Gamma_65" threshold="0.2252153399563516"/>
    <Cut name="Is_Gamma_70" threshold="0.20198103411350682"/>
    <Cut name="Is_Gamma_75" threshold="0.17114794055237817"/>
    <Cut name="Is_Gamma_80" threshold="0.13493088953875063"/>
    <Cut name="Is_Gamma_85" threshold="0.0959764825782901"/>
    <Cut name="Is_Gamma_90" threshold="0.053162515162226594"/>
    <Cut name="Is_Gamma_95" threshold="-0.028057928134242866"/>
  </Cell>
  <Cell index="5">
    <Cut name="default" threshold="0.1253015035320421"/>
    <Cut name="std" threshold="0.1253015035320421"/>
    <Cut name="hard" threshold="0.13220140282056264"/>
    <Cut name="loose" threshold="0.049221209429509916"/>
    <Cut name="Is_Gamma_20" threshold="0.5536041811382991"/>
    <Cut name="Is_Gamma_25" threshold="0.5212103853681291"/>
    <Cut name="Is_Gamma_30" threshold="0.48422964954032993"/>
    <Cut name="Is_Gamma_35" threshold="0.45710815821021733"/>
    <Cut name="Is_Gamma_40" threshold="0.432945526579894"/>
    <Cut name="Is_Gamma_45" threshold="0.40001062781886265"/>
    <Cut name="Is_Gamma_50" threshold="0.3748631506484972"/>
    <Cut name="Is_Gamma_55" threshold="0.3486462060719382"/>
    <Cut name="Is_Gamma_60" threshold="0.3185792595652934"/>
    <Cut name="Is_Gamma_65" threshold="0.2824181714567082"/>
    <Cut name="Is_Gamma_70" threshold="0.23945275127891005"/>
    <Cut name="Is_Gamma_75" threshold="0.20128347547508582"/>
    <Cut name="Is_Gamma_80" threshold="0.15344799816629248"/>
    <Cut name="Is_Gamma_85" threshold="0.11206945887629594"/>
    <Cut name="Is_Gamma_90" threshold="0.049221209429509916"/>
    <Cut name="Is_Gamma_95" threshold="-0.057097144402099065"/>
  </Cell>
  <Band index="0" weights="band000_BDT.weights.xml" md5="5490f458b61f66f990123eb7e0575232" low="-1.0" high="1.0">
    <Training name="method" value="BDT"/>
    <Training name="options" value="NTrees=60:BoostType=AdaBoost:AdaBoostBeta=0.5:MaxDepth=100:MinNodeSize=3%:nCuts=100:SeparationType=GiniIndex:PruneMethod=CostComplexity:PruneStrength=5:UseYesNoLeaf=True:SkipNormalization=True"/>
    <Training name="loader" value="NormMode=None:SplitMode=Block:MixMode=Block:SplitSeed=2"/>
    <Training name="factory" value="AnalysisType=Classification:Color=False:DrawProgressBar=False:Silent=False"/>
  </Band>
  <Band index="1" weights="band001_BDT.weights.xml" md5="010b8909bb5534bcd3cbf5ddafbd2746" low="-1.0" high="1.0">
    <Training name="method" value="BDT"/>
    <Training name="options" value="NTrees=60:BoostType=AdaBoost:AdaBoostBeta=0.5:MaxDepth=100:MinNodeSize=3%:nCuts=100:SeparationType=GiniIndex:PruneMethod=CostComplexity:PruneStrength=5:UseYesNoLeaf=True:SkipNormalization=True"/>
    <Training name="loader" value="NormMode=None:SplitMode=Block:MixMode=Block:SplitSeed=2"/>
    <Training name="factory" value="AnalysisType=Classification:Color=False:DrawProgressBar=False:Silent=False"/>
  </Band>
  <Band index="2" weights="band002_BDT.weights.xml" md5="91c73bb88e7955311bf8664ffce5b477" low="-1.0" high="1.0">
    <Training name="method" value="BDT"/>
    <Training name="options" value="NTrees=60:BoostType=AdaBoost:AdaBoostBeta=0.5:MaxDepth=100:MinNodeSize=3%:nCuts=100:SeparationType=GiniIndex:PruneMethod=CostComplexity:PruneStrength=5:UseYesNoLeaf=True:SkipNormalization=True"/>
    <Training name="loader" value="NormMode=None:SplitMode=Block:MixMode=Block:SplitSeed=2"/>
    <Training name="factory" value="AnalysisType=Classification:Color=False:DrawProgressBar=False:Silent=False"/>
  </Band>
  <Band index="3" weights="band003_BDT.weights.xml" md5="c2820f68c2bfcb460b34b3abaea5c8d1" low="-1.0" high="1.0">
    <Training name="method" value="BDT"/>
    <Training name="options" value="NTrees=60:BoostType=AdaBoost:AdaBoostBeta=0.5:MaxDepth=100:MinNodeSize=3%:nCuts=100:SeparationType=GiniIndex:PruneMethod=CostComplexity:PruneStrength=5:UseYesNoLeaf=True:SkipNormalization=True"/>
    <Training name="loader" value="NormMode=None:SplitMode=Block:MixMode=Block:SplitSeed=2"/>
    <Training name="factory" value="AnalysisType=Classification:Color=False:DrawProgressBar=False:Silent=False"/>
  </Band>
  <Band index="4" weights="band004_BDT.weights.xml" md5="4912ff263780ee84f804f3d830344a8f" low="-1.0" high="1.0">
    <Training name="method" value="BDT"/>
    <Training name="options" value="NTrees=60:BoostType=AdaBoost:AdaBoostBeta=0.5:MaxDepth=100:MinNodeSize=3%:nCuts=100:SeparationType=GiniIndex:PruneMethod=CostComplexity:PruneStrength=5:UseYesNoLeaf=True:SkipNormalization=True"/>
    <Training name="loader" value="NormMode=None:SplitMode=Block:MixMode=Block:SplitSeed=2"/>
    <Training name="factory" value="AnalysisType=Classification:Color=False:DrawProgressBar=False:Silent=False"/>
  </Band>
  <Band index="5" weights="band005_BDT.weights.xml" md5="e9f3f4295cfeb9d5271b77045f1f5880" low="-1.0" high="1.0">
    <Training name="method" value="BDT"/>
    <Training name="options" value="NTrees=60:BoostType=AdaBoost:AdaBoostBeta=0.5:MaxDepth=100:MinNodeSize=3%:nCuts=100:SeparationType=GiniIndex:PruneMethod=CostComplexity:PruneStrength=5:UseYesNoLeaf=True:SkipNormalization=True"/>
    <Training name="loader" value="NormMode=None:SplitMode=Block:MixMode=Block:SplitSeed=2"/>
    <Training name="factory" value="AnalysisType=Classification:Color=False:DrawProgressBar=False:Silent=False"/>
  </Band>
</TmvapyModel>
