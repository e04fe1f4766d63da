<?xml version="1.0"?>
<MethodSetup Method="BDT::BDT">
  <GeneralInfo>
    <Info name="TMVA Release" value="4.2.1 [262657]"/>
    <Info name="ROOT Release" value="6.38/04 [402948]"/>
    <Info name="Creator" value="tmvapy"/>
    <Info name="Training events" value="4449"/>
    <Info name="AnalysisType" value="Classification"/>
  </GeneralInfo>
  <Options>
    <Option name="V" modified="No">False</Option>
    <Option name="VerbosityLevel" modified="No">Default</Option>
    <Option name="VarTransform" modified="No">None</Option>
    <Option name="H" modified="No">False</Option>
    <Option name="CreateMVAPdfs" modified="No">False</Option>
    <Option name="IgnoreNegWeightsInTraining" modified="No">False</Option>
    <Option name="NTrees" modified="Yes">60</Option>
    <Option name="MaxDepth" modified="Yes">4</Option>
    <Option name="MinNodeSize" modified="Yes">1%</Option>
    <Option name="nCuts" modified="Yes">100</Option>
    <Option name="BoostType" modified="Yes">AdaBoost</Option>
    <Option name="AdaBoostR2Loss" modified="No">quadratic</Option>
    <Option name="UseBaggedBoost" modified="No">False</Option>
    <Option name="Shrinkage" modified="No">1.000000e+00</Option>
    <Option name="AdaBoostBeta" modified="Yes">2.000000e-01</Option>
    <Option name="UseRandomisedTrees" modified="No">False</Option>
    <Option name="UseNvars" modified="No">3</Option>
    <Option name="UsePoissonNvars" modified="No">True</Option>
    <Option name="BaggedSampleFraction" modified="No">6.000000e-01</Option>
    <Option name="UseYesNoLeaf" modified="Yes">True</Option>
    <Option name="NegWeightTreatment" modified="No">inverseboostnegweights</Option>
    <Option name="Css" modified="No">1.000000e+00</Option>
    <Option name="Cts_sb" modified="No">1.000000e+00</Option>
    <Option name="Ctb_ss" modified="No">1.000000e+00</Option>
    <Option name="Cbb" modified="No">1.000000e+00</Option>
    <Option name="NodePurityLimit" modified="No">5.000000e-01</Option>
    <Option name="SeparationType" modified="Yes">giniindex</Option>
    <Option name="RegressionLossFunctionBDTG" modified="No">huber</Option>
    <Option name="HuberQuantile" modified="No">7.000000e-01</Option>
    <Option name="DoBoostMonitor" modified="No">False</Option>
    <Option name="UseFisherCuts" modified="No">False</Option>
    <Option name="MinLinCorrForFisher" modified="No">8.000000e-01</Option>
    <Option name="UseExclusiveVars" modified="No">False</Option>
    <Option name="DoPreselection" modified="No">False</Option>
    <Option name="SigToBkgFraction" modified="No">1.000000e+00</Option>
    <Option name="PruneMethod" modified="Yes">costcomplexity</Option>
    <Option name="PruneStrength" modified="Yes">5.000000e+00</Option>
    <Option name="PruningValFraction" modified="No">5.000000e-01</Option>
    <Option name="SkipNormalization" modified="Yes">True</Option>
    <Option name="nEventsMin" modified="No">0</Option>
    <Option name="UseBaggedGrad" modified="No">False</Option>
    <Option name="GradBaggingFraction" modified="No">6.000000e-01</Option>
    <Option name="UseNTrainEvents" modified="No">0</Option>
    <Option name="NNodesMax" modified="No">0</Option>
  </Options>
  <Variables NVar="6">
    <Variable VarIndex="0" Expression="MRSW" Label="MRSW" Title="MRSW" Unit="" Internal="MRSW" Type="F" Min="-2.94534349e+00" Max="6.65969086e+01"/>
    <Variable VarIndex="1" Expression="MRSL" Label="MRSL" Title="MRSL" Unit="" Internal="MRSL" Type="F" Min="-4.35693312e+00" Max="2.07151794e+01"/>
    <Variable VarIndex="2" Expression="MRSWO" Label="MRSWO" Title="MRSWO" Unit="" Internal="MRSWO" Type="F" Min="-2.03445625e+00" Max="6.85373449e+00"/>
    <Variable VarIndex="3" Expression="MRSLO" Label="MRSLO" Title="MRSLO" Unit="" Internal="MRSLO" Type="F" Min="-2.28999877e+00" Max="3.96783900e+00"/>
    <Variable VarIndex="4" Expression="Xmax" Label="Xmax" Title="Xmax" Unit="" Internal="Xmax" Type="F" Min="1.31046528e-03" Max="9.89486389e+02"/>
    <Variable VarIndex="5" Expression="dE_E" Label="dE_E" Title="dE_E" Unit="" Internal="dE_E" Type="F" Min="3.41239283e-05" Max="1.35883641e+00"/>
  </Variables>
  <Classes NClass="2">
    <Class Name="Signal" Index="0"/>
    <Class Name="Background" Index="1"/>
  </Classes>
  <Transformations NTransformations="0"/>
  <MVAPdfs/>
  <Weights NTrees="60" AnalysisType="0">
    <BinaryTree type="DecisionTree" boostWeight="4.9258529159238007e-01" itree="0">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="1.1858793497085571e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3333334326744080e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="1.7197082042694092e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.5908452272415161e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-7.1170961856842041e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.4013044834136963e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="3.1138217449188232e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="9.0610045194625854e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="9.2602175474166870e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9900410175323486e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="3.2664733886718750e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6641364097595215e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6609978675842285e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1548967361450195e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="2.2888114452362061e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.0842830240726471e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="0" Cut="2.4821784496307373e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1583094745874405e-02" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-4.9427196383476257e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.2304046154022217e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="2.1894636750221252e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9809557795524597e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1253592967987061e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.4546860754489899e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-6.4770483970642090e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5472165346145630e-02" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="3.1186106204986572e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.3502549678087234e-03" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.3674078813400086e-01" itree="1">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="1.1858793497085571e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3469349145889282e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-5.4477773606777191e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2755265235900879e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-7.8092092275619507e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.1607091426849365e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="2.1191859245300293e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.9112275838851929e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="6.5858286619186401e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1335158348083496e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9150388240814209e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7269028425216675e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="2.1820895671844482e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.3797675967216492e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="-2.6760231703519821e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3627071380615234e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7794364690780640e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.3253805935382843e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.8201570734381676e-02" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="0" Cut="2.4821784496307373e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9777604639530182e-02" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-9.5768535137176514e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.2452913224697113e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-1.2217656373977661e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8989114165306091e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5777269601821899e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2220661044120789e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-4.0479999780654907e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.5702228248119354e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="3.1186106204986572e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.3593288138508797e-02" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.8717431391635510e-01" itree="2">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="1.1858793497085571e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4022215008735657e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="1.2957564592361450e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8926602602005005e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-8.2508790493011475e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.6886039972305298e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="2.6134407520294189e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.6490368843078613e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.9475208520889282e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4714787602424622e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-3.8616088032722473e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0485029220581055e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4575654268264771e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0701825022697449e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="2.1512088775634766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.4337300658226013e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="-3.9041269570589066e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3039187788963318e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5925204753875732e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.7552810311317444e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0763508528470993e-02" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="0" Cut="3.1298019886016846e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9903977215290070e-02" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-4.3634527921676636e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.4852927029132843e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="1.7228770256042480e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7098118662834167e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3955280780792236e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.5878712534904480e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-6.4770483970642090e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="9.3627952039241791e-02" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="-9.8878616094589233e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.6310515180230141e-03" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.1670531107758243e-01" itree="3">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="1.1858793497085571e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3939108252525330e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-5.1749860867857933e-03" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4724618196487427e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="-8.4206897020339966e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1096634864807129e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="3.9784479141235352e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.2561801970005035e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="0" Cut="3.1298019886016846e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.5762143135070801e-02" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-3.7841862440109253e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.7868214249610901e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-1.3070639371871948e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7700358033180237e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4165467023849487e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3625769615173340e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-6.4770483970642090e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.1899014562368393e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="-9.8878616094589233e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.2660262174904346e-02" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.9236398933006763e-01" itree="4">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="1.8744165897369385e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3750683069229126e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="2" Cut="-8.6288064718246460e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7034271955490112e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="1.4370737075805664e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1867030858993530e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="6.9358515739440918e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.6623523235321045e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.2587540149688721e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5860707759857178e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-9.9997854232788086e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5500022768974304e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="2.2922141551971436e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2437934875488281e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="1.4175307750701904e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6097898483276367e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6415307521820068e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4625378251075745e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.0491532981395721e-02" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="0" Cut="3.1569280624389648e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3282743096351624e-02" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-6.0096448659896851e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.6670372486114502e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="4.1215808105468750e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3194407224655151e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8115160465240479e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0328485369682312e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-4.7904282808303833e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.2468359619379044e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="-9.8878616094589233e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.7345031723380089e-02" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.7181343316643841e-01" itree="5">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.5629537105560303e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4553179144859314e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="2" Cut="-8.2508790493011475e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3822201490402222e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="8.7180477380752563e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8203759193420410e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="2.6771334838867188e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.5470519065856934e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.7982467412948608e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4013706445693970e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="2.1303296089172363e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7408178448677063e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4867058992385864e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.0219659805297852e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="2.3222639560699463e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8918641209602356e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-1.0740230083465576e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2830055952072144e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7077475786209106e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8748455047607422e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.0307010039687157e-02" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="4.4817690849304199e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2604681104421616e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.3558437585134284e-01" itree="6">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.5629537105560303e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5860154032707214e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="2.3422682285308838e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3704810142517090e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="2.3512657165527344e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6897318363189697e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-7.1170961856842041e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9040772914886475e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6421294212341309e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4294482469558716e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.1414042115211487e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="-7.6708710193634033e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1373462677001953e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="4.4817690849304199e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5177658796310425e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.0992363679426018e-01" itree="7">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="3.2514908313751221e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6486825346946716e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="3.7462812662124634e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1389014720916748e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="5.4981029033660889e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4385203123092651e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="1.4129042625427246e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2401723861694336e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1359395980834961e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7454321384429932e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-4.1845247149467468e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4386506080627441e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2481281757354736e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.6592510938644409e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="3.8039172363281250e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7809062749147415e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="-9.8878616094589233e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8359414786100388e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.9873733747936675e-01" itree="8">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="3.2514908313751221e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6632210016250610e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="3.7462812662124634e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0200235843658447e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="5.4981029033660889e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2857786417007446e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="2.4496424865722656e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1433750391006470e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3998723030090332e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.2884459793567657e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-1.6258325576782227e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2281818389892578e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="3.8039172363281250e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6232346445322037e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="-9.8878616094589233e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6899329870939255e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.6848058445694300e-01" itree="9">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="3.9400279521942139e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7619838118553162e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="3.7462812662124634e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9121773242950439e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="3.5776200890541077e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1738983392715454e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="-1.4180449247360229e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4283994436264038e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6230986118316650e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9082727432250977e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="7.3401010036468506e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.5161984562873840e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="3.6728503417968750e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8866651952266693e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="5.1866693496704102e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.3387415334582329e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.6069138260922841e-01" itree="10">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="3.2514908313751221e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6294233798980713e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="4.9048146605491638e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7693073749542236e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="2.3512648010253906e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9601155519485474e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.6280175781250000e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1186084747314453e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7997411489486694e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4323274493217468e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.4459308981895447e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="-9.8878616094589233e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0169529169797897e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.4032419765853713e-01" itree="11">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="3.9400279521942139e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7222692370414734e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="4.9048146605491638e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6985891461372375e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="2.2532960510253906e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8907974362373352e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-1.0387240648269653e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0264567136764526e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2760609388351440e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6712142229080200e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="9.1500461101531982e-02" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="5.1866693496704102e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2210566103458405e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.2809990135750923e-01" itree="12">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="3.9400279521942139e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9354577660560608e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="4.9048146605491638e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9036648869514465e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="2.2532960510253906e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0919401645660400e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="4.3441796302795410e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2233237028121948e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3430032730102539e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.1988058090209961e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.0385316610336304e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="5.1866693496704102e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6884006112813950e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.3080652801557754e-01" itree="13">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="3.9400279521942139e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7797048687934875e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="4.9048146605491638e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6463307738304138e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="2.2532960510253906e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8144924640655518e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-6.3953429460525513e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9274522066116333e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4889631271362305e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3812695145606995e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.1639440804719925e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="5.1866693496704102e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1714541614055634e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.1344027925722505e-01" itree="14">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.3171024322509766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8427004218101501e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="4.9048146605491638e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5675891637802124e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-2.8759852051734924e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7580730915069580e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="-1.6861599683761597e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9949458241462708e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1250261068344116e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.9444836676120758e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-1.1348406076431274e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.6922935247421265e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1655801534652710e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.4799544215202332e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.2423804309716556e-01" itree="15">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.3171024322509766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6997383832931519e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="4.9048146605491638e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3633678555488586e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-4.6676340699195862e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5360404253005981e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="-9.3834346532821655e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8233470320701599e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0887465476989746e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4892427921295166e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-1.2997200489044189e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2075664401054382e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.5631737709045410e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.4884597957134247e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.1294959610259313e-01" itree="16">
      <Node pos="s" depth="0" NCoef="0" IVar="-1" Cut="5.3171024322509766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6244958639144897e-01" nType="-1"/>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="9.0359676882060355e-02" itree="17">
      <Node pos="s" depth="0" NCoef="0" IVar="-1" Cut="5.3171024322509766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8893327116966248e-01" nType="-1"/>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="9.3838081195290218e-02" itree="18">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.3171024322509766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1061133146286011e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="4.9048146605491638e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7435978055000305e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="2.1553273010253906e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9052155017852783e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="2.9970581531524658e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0035309791564941e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1738303899765015e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2819706201553345e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.1701339483261108e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.2354673928785852e-01" itree="19">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.3171024322509766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9815568923950195e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="4.9048146605491638e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5738014578819275e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-9.1461169719696045e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7228914499282837e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="-1.3229519128799438e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7186686992645264e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7805373668670654e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6698627471923828e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-3.5945588350296021e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4049081206321716e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="8.8064430060817669e-02" itree="20">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.3171024322509766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1921958327293396e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="4.9048146605491638e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7844326496124268e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="2.1553273010253906e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9323081970214844e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-3.0613046884536743e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0190329551696777e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1831090450286865e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4177899360656738e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.4085941016674042e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="9.3175171443410476e-02" itree="21">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.3171024322509766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0722715854644775e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="4.9048146605491638e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6248289942741394e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-1.3822432756423950e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7619545459747314e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-9.8338550329208374e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9187271595001221e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.1946802139282227e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2050976157188416e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-3.4618908166885376e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6407702565193176e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="9.1770226927191889e-02" itree="22">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.3171024322509766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2816260457038879e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="4.9048146605491638e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8387646675109863e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="2.1553273010253906e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9761828780174255e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="7.6690100133419037e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0535762310028076e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7628524303436279e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7215986251831055e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.6425126791000366e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="8.0127185463662973e-02" itree="23">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.3171024322509766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3815648555755615e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="4.9048146605491638e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9286937713623047e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="2.1553273010253906e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0628614425659180e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="4.3441796302795410e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1371949911117554e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2268368005752563e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.7651062607765198e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.7723990976810455e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="8.8909622574732616e-02" itree="24">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.3171024322509766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2492911219596863e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="4.9048146605491638e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7606521844863892e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="2.1553273010253906e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8854210972785950e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="6.7954844236373901e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9514484405517578e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3725057840347290e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4560828804969788e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.8922814726829529e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="7.0192264835836224e-02" itree="25">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.3171024322509766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2598658800125122e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="4.9048146605491638e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7524535655975342e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="-1.3097174167633057e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8720145225524902e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-1.3625879287719727e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9593091011047363e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.8697901964187622e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8802053928375244e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.3327814042568207e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="6.3688114759789305e-02" itree="26">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.3171024322509766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4239175319671631e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="4.9048146605491638e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9188858270645142e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="-1.3097174167633057e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0385230779647827e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="-1.3822432756423950e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1256048679351807e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.4606688320636749e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="7.3549056127783313e-02" itree="27">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.3171024322509766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3092429637908936e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="4.9048146605491638e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7769814729690552e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-1.3822432756423950e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8896151781082153e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-9.8338550329208374e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8642944097518921e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.1315022706985474e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1660935282707214e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-3.4618908166885376e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7788310050964355e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="6.0910707107034889e-02" itree="28">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.3171024322509766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4767183065414429e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="4.9048146605491638e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9463793635368347e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="-1.3097174167633057e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0590169429779053e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="-1.3625879287719727e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1355361938476562e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.7206575870513916e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="6.9414459752756716e-02" itree="29">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.3171024322509766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3651485443115234e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="4.9048146605491638e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8100021481513977e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-1.3822432756423950e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9163308739662170e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-9.8338550329208374e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6792243719100952e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.9192042350769043e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1980317831039429e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-3.4618908166885376e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8202690482139587e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0174731016159058e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.8858160972595215e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="7.3481181388786870e-02" itree="30">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.3171024322509766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2573559284210205e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="4.9048146605491638e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6774461865425110e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-1.3822432756423950e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7774910926818848e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="1.2742710113525391e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6265112161636353e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.5981988906860352e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5904180407524109e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-3.4618908166885376e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6784260869026184e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.7476730701861760e-02" itree="31">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.3171024322509766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4287103414535522e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="4.9048146605491638e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8512262105941772e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="2.1553273010253906e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9514782428741455e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="-1.7647162675857544e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0098246335983276e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0838947296142578e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.7714115381240845e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.1869944036006927e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="6.9085821636486813e-02" itree="32">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.3171024322509766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3259999155998230e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="4.9048146605491638e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7275620698928833e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-1.3822432756423950e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8225647211074829e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-9.8338550329208374e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6154611110687256e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.7664852142333984e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4074679017066956e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-3.4618908166885376e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7290432453155518e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.9297251784245511e-02" itree="33">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.3171024322509766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4842997193336487e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="4.9048146605491638e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8874926567077637e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="1.3459439277648926e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9825671315193176e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="-1.3625879287719727e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1423025131225586e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-6.3649934530258179e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0061035752296448e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.3652850563636958e-02" itree="34">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.3171024322509766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4006291031837463e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="4.9048146605491638e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7853749990463257e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="2.1553273010253906e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8758444190025330e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="-1.3758838176727295e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9287366867065430e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0409954786300659e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4771239757537842e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.3172837495803833e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="8.5293769516810128e-02" itree="35">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.3171024322509766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3121352791786194e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="4.9048146605491638e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6796005964279175e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-9.1461169719696045e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7657892107963562e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="-1.3229519128799438e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4592496156692505e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2946629524230957e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8587394356727600e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-3.5945588350296021e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5522353053092957e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.2956682017550716e-02" itree="36">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.3171024322509766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4607546925544739e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="4.9048146605491638e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8269104957580566e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="-1.3097174167633057e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9124860763549805e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-1.3625879287719727e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9762612581253052e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.6970350742340088e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9063557386398315e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9289159178733826e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.8677179536224700e-02" itree="37">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.3171024322509766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5858383178710938e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="4.9048146605491638e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9528834223747253e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="-1.3097174167633057e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0384670495986938e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="-3.2517114281654358e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1020765304565430e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0231155157089233e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9080389738082886e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0397826433181763e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="6.3866571853285106e-02" itree="38">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.3171024322509766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6861281991004944e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="4.9048146605491638e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0510263442993164e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="4.3054574728012085e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1358985900878906e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="8.5546756163239479e-03" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2074605226516724e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2841830253601074e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4217038750648499e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="8.9084607362747192e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3812859654426575e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.5668861106641147e-02" itree="39">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.3171024322509766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5752668380737305e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="4.9048146605491638e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9211838841438293e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-1.3822432756423950e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0014340877532959e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="3.6366882324218750e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5472996234893799e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-3.4618908166885376e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9218961596488953e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0808537006378174e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2985448837280273e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="6.1994418759804951e-02" itree="40">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.3171024322509766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4794315099716187e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="4.9048146605491638e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8093500733375549e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="-1.3097174167633057e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8857164382934570e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="4.7025164794921875e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9489656090736389e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0254627466201782e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7791361808776855e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9263031482696533e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="7.5325276643704517e-02" itree="41">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.3171024322509766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5949351787567139e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="4.9048146605491638e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9238055944442749e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="3.6248596191406250e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9997484683990479e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="1.8748762607574463e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3499764204025269e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6358176469802856e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.8173071146011353e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-7.3818773031234741e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6489191055297852e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.3598613518619954e-02" itree="42">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.3171024322509766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6249574422836304e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.0573583984375000e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9450558423995972e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="4.9048146605491638e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0215071439743042e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="-1.3822432756423950e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0923752784729004e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.8448450380712681e-02" itree="43">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.3171024322509766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5348832011222839e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.0573583984375000e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8422211408615112e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="4.9048146605491638e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9155017733573914e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-1.3822432756423950e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9833890795707703e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5215277671813965e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9029970169067383e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.0101548489793139e-02" itree="44">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.3171024322509766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6439942717552185e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.0573583984375000e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9515581130981445e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="4.9048146605491638e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0247609615325928e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="-1.7647162675857544e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0925320386886597e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1511162519454956e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2744914293289185e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.8008224386441369e-02" itree="45">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.3171024322509766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5465412735939026e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.0573583984375000e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8405998945236206e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="4.9048146605491638e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9104630947113037e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="1.4057007431983948e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9750977754592896e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2484315633773804e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5863661170005798e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.7289826754185055e-02" itree="46">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.3171024322509766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5339906215667725e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.0573583984375000e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8194679617881775e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="4.9048146605491638e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8871576786041260e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-1.3822432756423950e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9497354030609131e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3536077737808228e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8768609762191772e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.8917132185350647e-02" itree="47">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.3171024322509766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6405068039894104e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.0573583984375000e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9262034893035889e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="4.9048146605491638e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9938347935676575e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.0041809082031250e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0563210248947144e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7359743118286133e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9027824401855469e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.8341745678234726e-02" itree="48">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.3171024322509766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7205871343612671e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.0573583984375000e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0045770406723022e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="4.9048146605491638e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0716930627822876e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-7.2939389944076538e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1336675882339478e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4228037595748901e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7473257780075073e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.9144411556045986e-02" itree="49">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.3171024322509766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7118076682090759e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.0573583984375000e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9877542257308960e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="4.9048146605491638e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0528484582901001e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="-1.1584765911102295e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1129144430160522e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1829588413238525e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5162466764450073e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.1124690042147034e-02" itree="50">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.3171024322509766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6166077256202698e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.0573583984375000e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8807963728904724e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="4.9048146605491638e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9430197477340698e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="5.5591534423828125e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0004029273986816e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4137297868728638e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9270126223564148e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.7126965045852410e-02" itree="51">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.3171024322509766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7094225883483887e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.0573583984375000e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9736598134040833e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="4.9048146605491638e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0358128547668457e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="-1.4348330497741699e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0931048393249512e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.5288626613757389e-02" itree="52">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.3171024322509766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6299630403518677e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.0573583984375000e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8851168155670166e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="4.9048146605491638e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9450635910034180e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-1.4348330497741699e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0002980232238770e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.4925017356872559e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9619600176811218e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.2970004422667150e-02" itree="53">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.3171024322509766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7152587771415710e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.0573583984375000e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9706986546516418e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="4.9048146605491638e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0306469202041626e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="-1.7647162675857544e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0858604907989502e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1393353939056396e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4202900528907776e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.8430464668857268e-02" itree="54">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.3171024322509766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6288457512855530e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.0573583984375000e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8745271563529968e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="3.7462812662124634e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9321115016937256e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="-9.4962358474731445e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0042158365249634e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1500725746154785e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2486375570297241e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.4759865403175354e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.5672143648537319e-02" itree="55">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.3171024322509766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5620596408843994e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.0573583984375000e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7987571358680725e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="3.0665061473846436e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8541578650474548e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="5.5591534423828125e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9271950125694275e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5380990505218506e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8492756485939026e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="4.6488787841796875e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.5634179115295410e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.7871855608798681e-02" itree="56">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.3171024322509766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6656674146652222e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.0573583984375000e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9025791883468628e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="3.0665061473846436e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9579584598541260e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-1.4257092475891113e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0308513641357422e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5986257791519165e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9539598822593689e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="1.4303332567214966e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.6246089339256287e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.3459910616547812e-02" itree="57">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.3171024322509766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7517397999763489e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.0573583984375000e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9886712431907654e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="3.0665061473846436e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0439959764480591e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.6235681152343750e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1167201995849609e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4578506946563721e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7854095697402954e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.6768009960651398e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.6625413409793493e-02" itree="58">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.3171024322509766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7631013393402100e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.0573583984375000e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9948078393936157e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="3.0665061473846436e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0488340854644775e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="5.5591534423828125e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1188838481903076e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.7527425289154053e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.8635548319329168e-02" itree="59">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.3171024322509766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6849790215492249e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.0573583984375000e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9089044332504272e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="3.7462812662124634e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9610656499862671e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="9.3336331844329834e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0264203548431396e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2015137672424316e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4174152612686157e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.6156777739524841e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
  </Weights>
</MethodSetup>
