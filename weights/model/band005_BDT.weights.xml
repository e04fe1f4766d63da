<?xml version="1.0"?>
<MethodSetup Method="BDT::BDT">
  <GeneralInfo>
    <Info name="TMVA Release" value="4.2.1 [262657]"/>
    <Info name="ROOT Release" value="6.38/04 [402948]"/>
    <Info name="Creator" value="tmvapy"/>
    <Info name="Training events" value="5400"/>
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
    <Option name="MaxDepth" modified="Yes">100</Option>
    <Option name="MinNodeSize" modified="Yes">3%</Option>
    <Option name="nCuts" modified="Yes">100</Option>
    <Option name="BoostType" modified="Yes">AdaBoost</Option>
    <Option name="AdaBoostR2Loss" modified="No">quadratic</Option>
    <Option name="UseBaggedBoost" modified="No">False</Option>
    <Option name="Shrinkage" modified="No">1.000000e+00</Option>
    <Option name="AdaBoostBeta" modified="Yes">5.000000e-01</Option>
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
    <Variable VarIndex="0" Expression="MRSW" Label="MRSW" Title="MRSW" Unit="" Internal="MRSW" Type="F" Min="-2.84986019e+00" Max="1.01132629e+02"/>
    <Variable VarIndex="1" Expression="MRSL" Label="MRSL" Title="MRSL" Unit="" Internal="MRSL" Type="F" Min="-2.86773038e+00" Max="2.02370815e+01"/>
    <Variable VarIndex="2" Expression="MRSWO" Label="MRSWO" Title="MRSWO" Unit="" Internal="MRSWO" Type="F" Min="-2.01523590e+00" Max="4.33840656e+00"/>
    <Variable VarIndex="3" Expression="MRSLO" Label="MRSLO" Title="MRSLO" Unit="" Internal="MRSLO" Type="F" Min="-2.54738998e+00" Max="4.28389120e+00"/>
    <Variable VarIndex="4" Expression="Xmax" Label="Xmax" Title="Xmax" Unit="" Internal="Xmax" Type="F" Min="1.40824786e-03" Max="3.03948486e+03"/>
    <Variable VarIndex="5" Expression="dE_E" Label="dE_E" Title="dE_E" Unit="" Internal="dE_E" Type="F" Min="1.30137967e-04" Max="1.42225146e+00"/>
  </Variables>
  <Classes NClass="2">
    <Class Name="Signal" Index="0"/>
    <Class Name="Background" Index="1"/>
  </Classes>
  <Transformations NTransformations="0"/>
  <MVAPdfs/>
  <Weights NTrees="60" AnalysisType="0">
    <BinaryTree type="DecisionTree" boostWeight="1.1182731008714439e+00" itree="0">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="1.2682582139968872e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3333334326744080e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="1.5978884696960449e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.5808435678482056e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-5.8176702260971069e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.1338709592819214e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="-8.0890423059463501e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.6867231130599976e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6758359670639038e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.0921328663825989e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="2.2570154666900635e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8096871227025986e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="8.1919154326253463e-01" itree="1">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.2977879047393799e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7141379714012146e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="2.1375659108161926e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3894683122634888e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="2.0362420380115509e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7971760034561157e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="3.1340891122817993e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2653537988662720e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="2" Cut="-8.0307275056838989e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.2033151388168335e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="1.2300359457731247e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.9446961879730225e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="4" Cut="3.3662832641601562e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5774458646774292e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.2501357793807983e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6650880575180054e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="1" Cut="2.8136879205703735e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0547673702239990e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="9.6338993310928345e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7581468820571899e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="0" Cut="7.8586935997009277e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9497568607330322e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5000334978103638e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5495784282684326e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="3.5304037475585938e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6829184889793396e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1554074287414551e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0799454450607300e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.0404496788978577e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="3.2785723209381104e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.4852754548192024e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="6.1522601005563238e-01" itree="2">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.2977879047393799e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8107424974441528e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="3.0739569664001465e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7484906911849976e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="2.1946503221988678e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8458604812622070e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-1.1165632009506226e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3944920301437378e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="-4.8068639636039734e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.9950066804885864e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="4" Cut="4.0426861572265625e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8839132785797119e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="-5.6917399168014526e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2564017772674561e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9529612064361572e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7811565399169922e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="3" Cut="-1.2296859920024872e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6381545066833496e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-1.1560634374618530e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0103729963302612e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4563530683517456e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="1" Cut="-6.2376123666763306e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8096334934234619e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="2" Cut="-7.2997862100601196e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2173143625259399e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="1.2766499817371368e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7804280519485474e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="2" Cut="-8.8304871320724487e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6983811259269714e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3799164295196533e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8104850053787231e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4463888406753540e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.7048781514167786e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="3.2785723209381104e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4659180343151093e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.1656273088207116e-01" itree="3">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="3.3273174762725830e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9222443103790283e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="3.8524544239044189e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2830612659454346e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-1.1278504133224487e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2728172540664673e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.1790328025817871e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="-6.4861881732940674e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8755445480346680e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="1" Cut="6.4984464645385742e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3871192932128906e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="-8.3192862570285797e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3540002107620239e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="3" Cut="-6.8448923528194427e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2427971363067627e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4777141809463501e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1087633371353149e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="9.3214713037014008e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2516270279884338e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="3" Cut="1.1721478775143623e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4053870439529419e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="1.5879246592521667e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6759974956512451e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="5" Cut="4.7257144004106522e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1465302705764771e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="2" Cut="-9.3685466051101685e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5976802110671997e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="9.5771126449108124e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0036677122116089e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2281758785247803e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1297632455825806e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="1.2846455574035645e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9074939489364624e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.2487892210483551e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="5.2751078605651855e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.2489277645945549e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.9188791492007194e-01" itree="4">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="3.3273174762725830e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2407137155532837e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="2.1086320877075195e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4092812538146973e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-3.4399831295013428e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6083166599273682e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-1.2214488983154297e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7905852794647217e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.9072225093841553e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="2" Cut="-6.1389350891113281e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6469732522964478e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="1.0772601366043091e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3939577341079712e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="2" Cut="-7.1030825376510620e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3840595483779907e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="3" Cut="-5.9707760810852051e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7215267419815063e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="3" Cut="-4.4441249966621399e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5123701095581055e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.8880774974822998e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="3" Cut="-1.6455402970314026e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9683710336685181e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1770554780960083e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="5" Cut="9.4658561050891876e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2281302213668823e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8679276704788208e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6161308884620667e-01" nType="-1"/>
                        </Node>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="0" Cut="5.0596803426742554e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2109491825103760e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="4" Cut="3.5311602783203125e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7746690511703491e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2694069147109985e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="5" Cut="7.0751413702964783e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6901366114616394e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8503496646881104e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2406204938888550e-01" nType="-1"/>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="1" Cut="-3.8471004366874695e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4333633780479431e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3208279609680176e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6835780739784241e-01" nType="-1"/>
                      </Node>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="3" Cut="-5.7645082473754883e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1377443075180054e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9200656414031982e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2079866528511047e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8521879911422729e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.6131612062454224e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="5.2751078605651855e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7133049219846725e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.2392615598571981e-01" itree="5">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.3568468093872070e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2177534103393555e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="3.4205591678619385e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0492161512374878e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="9.4750322401523590e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2597755193710327e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-8.7004512548446655e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9303361177444458e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="3.5183139038085938e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0524376630783081e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="2" Cut="-6.3426142930984497e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1920127868652344e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9732079505920410e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="5" Cut="6.4838670194149017e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5450019836425781e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4335272312164307e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2641157507896423e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="9.2682969570159912e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7341623902320862e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="5" Cut="1.0934679210186005e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1977515220642090e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1182602643966675e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="5" Cut="1.7799754440784454e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9909931421279907e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="7.5812482833862305e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9124565124511719e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="0" Cut="-2.6198431849479675e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2738482356071472e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="3" Cut="-8.4524202346801758e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7578579187393188e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9578973054885864e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="2.4480877909809351e-03" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2328727245330811e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0994004011154175e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="4.0879702568054199e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4107270836830139e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.3021350800991058e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="-6.2233102321624756e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.5702344477176666e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.1064918808659268e-01" itree="6">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="3.3273174762725830e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1792547702789307e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="3.8524544239044189e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9566602706909180e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="4.3452490234375000e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5635792016983032e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.9139355468750000e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8442366123199463e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.1530553102493286e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="0" Cut="-1.0277308225631714e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4573476314544678e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="0" Cut="-4.9614101648330688e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7810384035110474e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.6174902915954590e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="1" Cut="7.5912469625473022e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2413719892501831e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="1" Cut="-1.5754775702953339e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9757560491561890e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.5679453611373901e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="3" Cut="-8.1922972202301025e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9175435304641724e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5411758422851562e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8001134991645813e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6861646175384521e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7967962026596069e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1113305091857910e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="-1.0343337059020996e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4649580121040344e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-4.7335788607597351e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6705988049507141e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="3" Cut="-7.7361351251602173e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9191370606422424e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="2" Cut="-7.1593558788299561e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2401405572891235e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="0" Cut="8.7810558080673218e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8535861968994141e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8477541208267212e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4968089461326599e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5182746648788452e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0311637520790100e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9468452334403992e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2838183641433716e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="-5.0266706943511963e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7198276519775391e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.4571946122218417e-01" itree="7">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.3568468093872070e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7098448872566223e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="2.5029499530792236e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3584748506546021e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="3.2023328542709351e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4875719547271729e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-1.2119747400283813e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6346386671066284e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.7292531728744507e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="3" Cut="-2.3242346942424774e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5179738998413086e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7035061120986938e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="1" Cut="-4.9308797717094421e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3849053382873535e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="3" Cut="-2.3243278264999390e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6349873542785645e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="0" Cut="4.5436030626296997e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9742158651351929e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="-2.8920426964759827e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8858516216278076e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="2" Cut="-9.0149247646331787e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4073870182037354e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="1.0341933965682983e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8461111783981323e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2435726523399353e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5971575379371643e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="2" Cut="-6.3101750612258911e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9264574050903320e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7955759763717651e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="4" Cut="3.2264266967773438e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3387383222579956e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5138075351715088e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="4" Cut="3.5175299072265625e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8769540190696716e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1261663436889648e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.6729068160057068e-01" nType="-1"/>
                      </Node>
                    </Node>
                  </Node>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5258799791336060e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0404865741729736e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="9.4227147102355957e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5449847579002380e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.3744121938837152e-01" itree="8">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.3568468093872070e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5856124162673950e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="2.7150092124938965e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1204144954681396e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="-1.0343337059020996e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2774494886398315e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-1.2190114259719849e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5084061622619629e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.4022835493087769e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="4" Cut="3.6114889526367188e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4174560308456421e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="2" Cut="-1.0339028835296631e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7412958145141602e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="0" Cut="-9.0790674090385437e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0161107778549194e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="-2.9003012180328369e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2237640619277954e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="4" Cut="3.4300845336914062e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5787527561187744e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8301206827163696e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="2" Cut="-6.9008082151412964e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2571219205856323e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="6.9698190689086914e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7812315225601196e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3109881877899170e-01" nType="-1"/>
                      </Node>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4177631139755249e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="2" Cut="-1.0191913843154907e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1157224178314209e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8564808368682861e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="0" Cut="1.5200586989521980e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7728055715560913e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="0" Cut="9.7835034132003784e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1618134975433350e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="5.6182283163070679e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0796785354614258e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6446341276168823e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5788545012474060e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="3.5013241577148438e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8835549354553223e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0606108903884888e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="-5.0266706943511963e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9368053674697876e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.4398570518860844e-01" itree="9">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.3568468093872070e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7413498163223267e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-1.3351793289184570e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2120357751846313e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.7235078811645508e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="2" Cut="-2.5058677792549133e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1105356216430664e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="2.7052822709083557e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2634346485137939e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="3" Cut="-1.1277841329574585e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3708654642105103e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="4" Cut="2.8969265747070312e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4976892471313477e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="2" Cut="-1.1761469841003418e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6195551156997681e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3098182678222656e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="3" Cut="-6.2787286937236786e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5200695991516113e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8179959058761597e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="0" Cut="-2.8512516617774963e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3739154338836670e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="2" Cut="-8.7362682819366455e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5513250827789307e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="4.3332843017578125e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4631092548370361e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="5" Cut="5.5768065154552460e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1967215538024902e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="3" Cut="-6.0156708955764771e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4907709360122681e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="-1" Cut="6.3334918022155762e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1530083417892456e-01" nType="1"/>
                              <Node pos="r" depth="12" NCoef="0" IVar="2" Cut="-7.0315062999725342e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7662094235420227e-01" nType="0">
                                <Node pos="l" depth="13" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7760363817214966e-01" nType="1"/>
                                <Node pos="r" depth="13" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7109747529029846e-01" nType="-1"/>
                              </Node>
                            </Node>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2660525441169739e-01" nType="-1"/>
                          </Node>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="4" Cut="3.4535433959960938e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6914377808570862e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4545089006423950e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="0" Cut="-5.6546419858932495e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8486078381538391e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2752691507339478e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.7634617686271667e-01" nType="-1"/>
                          </Node>
                        </Node>
                      </Node>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4234293699264526e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9020070433616638e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5253211855888367e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0490577220916748e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="1.1666296720504761e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7838117480278015e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.1695234944228490e-01" itree="10">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="6.4159064292907715e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7426801919937134e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-1.3299338817596436e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0754851102828979e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.6690751314163208e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="0" Cut="3.5660369396209717e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9507346749305725e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="1.0023406893014908e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1334619522094727e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="0" Cut="1.0025565326213837e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5515474081039429e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="5.2541498094797134e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2653684616088867e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="0" Cut="3.3694353699684143e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2402675151824951e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="2" Cut="-6.2064111232757568e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5021971464157104e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2245792150497437e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="5" Cut="6.5365619957447052e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0360178947448730e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5729520320892334e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2912194132804871e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8190397620201111e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="2" Cut="-4.3384176492691040e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8081377148628235e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="4" Cut="3.3495272827148438e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0621354579925537e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="2.0325605571269989e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2508267164230347e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="3" Cut="-5.5434173345565796e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6273440122604370e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="2" Cut="-7.0306497812271118e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3592979907989502e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0044896602630615e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7157451510429382e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="0" Cut="-2.7274245023727417e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9228487014770508e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="4" Cut="3.8528698730468750e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5624342560768127e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8137929439544678e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8804179430007935e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.6177096366882324e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6384245753288269e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.0550254583358765e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.9264474499131210e-01" itree="11">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="6.4159064292907715e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6799835562705994e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="4.0243153572082520e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9684780836105347e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="9.3104350566864014e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0590515136718750e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-1.1612249612808228e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2398973703384399e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.9481112957000732e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="5" Cut="6.9807201623916626e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1075476408004761e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="0" Cut="-4.0530937910079956e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3579795360565186e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="5" Cut="9.8056487739086151e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5679863691329956e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="3.6231542968750000e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6796171665191650e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="3" Cut="-9.3482875823974609e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3377783298492432e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1076933145523071e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="0" Cut="1.0271753072738647e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0394386053085327e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="2" Cut="-6.7013359069824219e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6102627515792847e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9927972555160522e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="2" Cut="-8.2535511255264282e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5379635691642761e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1414835453033447e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9788651466369629e-01" nType="-1"/>
                          </Node>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4378155469894409e-01" nType="-1"/>
                      </Node>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="3" Cut="-6.7064249515533447e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3390712141990662e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1526212692260742e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6834493279457092e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="3" Cut="-9.6909779310226440e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4917362928390503e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6991597414016724e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="1" Cut="-4.4205179810523987e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0507668256759644e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="2" Cut="-7.9756397008895874e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6369162201881409e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5779322385787964e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7509450316429138e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0627521872520447e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-9.7323840856552124e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5689347386360168e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="1" Cut="2.0535500049591064e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9032083153724670e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="-7.6385015249252319e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3674077987670898e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7916511297225952e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5045537352561951e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.4056972563266754e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.7863841659218486e-01" itree="12">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="6.4159064292907715e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6829688549041748e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="3.9022427797317505e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9386382102966309e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="8.8001686334609985e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0409603118896484e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-1.3142986297607422e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2942037582397461e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.5888293981552124e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="1" Cut="-1.0867484807968140e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1519995927810669e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="2" Cut="-1.1210896968841553e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4018139839172363e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.9134887456893921e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="0" Cut="-7.5903517007827759e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2354902029037476e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="3" Cut="-9.2367744445800781e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3718352317810059e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="-5.9079277515411377e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5009433031082153e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="1" Cut="-1.5151682496070862e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1829677820205688e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="7.1653890609741211e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6629478931427002e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="4" Cut="3.4886520385742188e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6014866232872009e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="5" Cut="8.8165014982223511e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3320294618606567e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1629521846771240e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8829066753387451e-01" nType="-1"/>
                          </Node>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6949118971824646e-01" nType="-1"/>
                        </Node>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6571174860000610e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6363077163696289e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="2.3903546333312988e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4166803359985352e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="1" Cut="1.7262163162231445e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8150563240051270e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7539069652557373e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="-9.9567931890487671e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3204641342163086e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.8625339865684509e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1934744119644165e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.8328535165294322e-01" itree="13">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="6.4159064292907715e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7392627596855164e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="2.2570435702800751e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9695822596549988e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="5.1598138427734375e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0775325298309326e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1140161752700806e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-2.2442498803138733e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9792939424514771e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="5" Cut="1.8926668167114258e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0595688819885254e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="5" Cut="5.2527941763401031e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2056622505187988e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="4" Cut="3.2729138183593750e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4033750295639038e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="1" Cut="-5.6142354011535645e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1797511577606201e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.0127382278442383e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="4" Cut="3.0566436767578125e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0685483217239380e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1829409599304199e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9550762772560120e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="5" Cut="9.6704714000225067e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1745039224624634e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="2" Cut="-9.7881734371185303e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9427917003631592e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.1184768676757812e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="5" Cut="7.3111601173877716e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1693886518478394e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1312365531921387e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5040044188499451e-01" nType="-1"/>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="5" Cut="1.0573569685220718e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7234091162681580e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="4" Cut="3.9261062622070312e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0158476829528809e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0137432813644409e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="2" Cut="-7.8396505117416382e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3678045272827148e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3198963403701782e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4508493542671204e-01" nType="-1"/>
                          </Node>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0661082267761230e-01" nType="-1"/>
                      </Node>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="5" Cut="3.8475912064313889e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6889358758926392e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="5" Cut="1.7967194318771362e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2831357717514038e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3356512784957886e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1840291023254395e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="4.5850288122892380e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6821702122688293e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="3" Cut="-8.3246940374374390e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5649978518486023e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="1" Cut="2.5504156947135925e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3019410371780396e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1514818668365479e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4999644160270691e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4958887100219727e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6340764164924622e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4768050909042358e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.7266294156158355e-01" itree="14">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="6.4159064292907715e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8192399740219116e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="2.7411360740661621e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0275492668151855e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="-1.1652905941009521e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1474136114120483e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="-9.3551915884017944e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2399963140487671e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1457389593124390e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="0" Cut="6.9250291585922241e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1635468006134033e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="4" Cut="4.3452490234375000e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4934394359588623e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="2" Cut="-1.0569996833801270e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8609253168106079e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.1275379657745361e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="3" Cut="-6.6776436567306519e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6104159355163574e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="-8.4091675281524658e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8406075239181519e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="5" Cut="1.5081916749477386e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2769875526428223e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6373735666275024e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="2" Cut="-8.0151414871215820e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6882227063179016e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9292221069335938e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="-7.0328760147094727e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1385626792907715e-01" nType="-1"/>
                        </Node>
                      </Node>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="0" Cut="2.4379733949899673e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0280592441558838e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0803619623184204e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0685332417488098e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="0" Cut="1.2624450922012329e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7524377703666687e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="0" Cut="1.7163554430007935e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3618276119232178e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2749022245407104e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5183625817298889e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="-7.6500278711318970e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9754372835159302e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3726935982704163e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="3" Cut="-5.5030846595764160e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7014734745025635e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4231005907058716e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.2367156893014908e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.5845829711015611e-01" itree="15">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="6.4159064292907715e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8908880352973938e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="2.7411360740661621e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0796443223953247e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-1.0682013034820557e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2189487218856812e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="1.0914482176303864e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3175747394561768e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="2" Cut="-9.4997698068618774e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6060695648193359e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9531989097595215e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="2" Cut="-5.4290235042572021e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4000705480575562e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4054375886917114e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="0" Cut="-1.6990509629249573e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0088012218475342e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2749439477920532e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="1" Cut="-4.6872192621231079e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7462421655654907e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="1" Cut="4.6904724836349487e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0624483823776245e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4996623992919922e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3938243389129639e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0190061926841736e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="4" Cut="3.6112823486328125e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0908344984054565e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="5" Cut="2.0521315932273865e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4695504903793335e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="-3.0703958868980408e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2836843729019165e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6043765544891357e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="0" Cut="1.0148195028305054e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6971973776817322e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5960041284561157e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="-7.8725689649581909e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0808543562889099e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="3.5328890991210938e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5378807187080383e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="0" Cut="2.1475785970687866e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5136805772781372e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0051175355911255e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1798123717308044e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.5238731503486633e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="-5.5030846595764160e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5086008906364441e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.7593122366128431e-01" itree="16">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="6.4159064292907715e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9688988924026489e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-1.3299338817596436e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1409751176834106e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0784926414489746e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="0" Cut="3.5660369396209717e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0554549694061279e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="3.1822288036346436e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1717716455459595e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="4" Cut="4.3452490234375000e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4814964532852173e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="4" Cut="3.9139355468750000e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7357615232467651e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.8210133314132690e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="2" Cut="-1.0132738351821899e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4288834333419800e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="3" Cut="-4.1079130768775940e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7186746597290039e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="-6.5031868219375610e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5120637416839600e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="5" Cut="1.4523810148239136e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1140350103378296e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7536419630050659e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1873046755790710e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3283435702323914e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="-2.2532230615615845e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2765885591506958e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="5" Cut="2.2551238536834717e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9685299396514893e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8434361219406128e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="3" Cut="-3.8852101564407349e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7939118742942810e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="5" Cut="8.0456346273422241e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5774807929992676e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4987033605575562e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6913912892341614e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="3" Cut="-5.6812530755996704e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3969815969467163e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="3" Cut="-9.9769043922424316e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7688508033752441e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="2" Cut="-7.8924292325973511e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2558541297912598e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9403866529464722e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4889894127845764e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5981461405754089e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4851118922233582e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.6627079248428345e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.1192265846160524e-01" itree="17">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.3863763809204102e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0379800796508789e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="2.6903936862945557e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2039670944213867e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-8.1751561164855957e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2944523096084595e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="1.1919765174388885e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5797779560089111e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="0" Cut="-4.3447631597518921e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0738652944564819e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="5.6108444929122925e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6028279066085815e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8891776800155640e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="4" Cut="3.5305676269531250e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8877277970314026e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="1.3016840815544128e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3179490566253662e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0213575959205627e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="2.7523538470268250e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1348078250885010e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="2" Cut="-5.3102487325668335e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4526972770690918e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="1.0697226226329803e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8442133665084839e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4250029325485229e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="1" Cut="-2.5504246354103088e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9062788486480713e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="3" Cut="-7.1356177330017090e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2134883403778076e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5565621852874756e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="0" Cut="4.7977727651596069e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5710554718971252e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2724337577819824e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5696569085121155e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="-2.4284753948450089e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2629039287567139e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="4.6860498046875000e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0515577793121338e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6034725904464722e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.1495337784290314e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.1294326186180115e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.1592864657102862e-01" itree="18">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.3863763809204102e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9409216642379761e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="2.6903936862945557e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0833547115325928e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="-6.6138714551925659e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1699382066726685e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="-1.1600077152252197e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0929787158966064e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2116249799728394e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6103990077972412e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="-3.9680635929107666e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0585585832595825e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="0" Cut="-1.5256120264530182e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1651978492736816e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1285307407379150e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="2" Cut="-9.7994387149810791e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0296264886856079e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="4" Cut="4.3893316650390625e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5845052003860474e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0767134428024292e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4231238961219788e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="4" Cut="4.5140994262695312e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9385792016983032e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5794411897659302e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="4" Cut="3.6172387695312500e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8203530907630920e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="3" Cut="-4.0242359042167664e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0720387697219849e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7361519336700439e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="5" Cut="1.7226627469062805e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7615605592727661e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4039537906646729e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="2" Cut="-7.5690120458602905e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3906298279762268e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8360058069229126e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8611838221549988e-01" nType="-1"/>
                          </Node>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="5" Cut="6.8801090121269226e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4281253218650818e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="5" Cut="1.2809567153453827e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7879114747047424e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2579128742218018e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4635722041130066e-01" nType="-1"/>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7481489777565002e-01" nType="-1"/>
                      </Node>
                    </Node>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="3.7989050292968750e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0913203358650208e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="4.6860498046875000e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9627268910408020e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0766158103942871e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.5286328792572021e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.3597851991653442e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.2728201547399079e-01" itree="19">
      <Node pos="s" depth="0" NCoef="0" IVar="2" Cut="-2.2006649523973465e-03" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9123156070709229e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="3.0145926475524902e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0486022233963013e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-1.2237261533737183e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1468169689178467e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8917751312255859e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="-6.3780747354030609e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0868886709213257e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="4" Cut="3.7248092651367188e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5612081289291382e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="-6.9701313972473145e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0561197996139526e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="4" Cut="3.9939224243164062e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6468377113342285e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4063630104064941e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7840944528579712e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="2" Cut="-3.6272642016410828e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9240133166313171e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6406807899475098e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="4" Cut="2.9220300292968750e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8294991254806519e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="2" Cut="-1.0097928047180176e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9634590744972229e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0138279199600220e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="4" Cut="4.6155953979492188e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8206457495689392e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="2" Cut="-5.3728765249252319e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0184977054595947e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="2" Cut="-6.3087522983551025e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1954245567321777e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8155920505523682e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="0" Cut="8.0729240179061890e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7571298480033875e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5674636363983154e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="5" Cut="1.4224056899547577e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2223498225212097e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0878745317459106e-01" nType="1"/>
                              <Node pos="r" depth="12" NCoef="0" IVar="3" Cut="-6.2976080179214478e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8863611221313477e-01" nType="0">
                                <Node pos="l" depth="13" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2419751882553101e-01" nType="1"/>
                                <Node pos="r" depth="13" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0435481667518616e-01" nType="-1"/>
                              </Node>
                            </Node>
                          </Node>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3307709693908691e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8362506031990051e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8881874084472656e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4514930844306946e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.6560514271259308e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.5576906604781363e-01" itree="20">
      <Node pos="s" depth="0" NCoef="0" IVar="1" Cut="3.0800430774688721e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8120346665382385e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="4.1386634111404419e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9270346760749817e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-1.3067278861999512e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0079137086868286e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3780202865600586e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="3.4779968261718750e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9036312103271484e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="4" Cut="5.1948730468750000e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0017678737640381e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2375301122665405e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="0" Cut="9.6063756942749023e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9103409051895142e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="1" Cut="-6.3055616617202759e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2070540189743042e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="3" Cut="-8.0673742294311523e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4896497726440430e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.7790021896362305e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="4" Cut="4.2317254638671875e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2449440956115723e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="5" Cut="1.4324381947517395e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5532836914062500e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="2.0472773909568787e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5361946821212769e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="5" Cut="1.1032906919717789e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1558214426040649e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="0" Cut="2.8725177049636841e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6276136636734009e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="-1" Cut="-2.4782252311706543e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4048641920089722e-01" nType="1"/>
                              <Node pos="r" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6307080984115601e-01" nType="-1"/>
                            </Node>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0597516298294067e-01" nType="-1"/>
                          </Node>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0494790673255920e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="2" Cut="-7.1387034654617310e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4628638029098511e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4417431354522705e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="-1.0173590481281281e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8349139690399170e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="3" Cut="-4.0421605110168457e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3756398558616638e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2586680650711060e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="3.6828625488281250e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9361596107482910e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.3602916300296783e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2744780182838440e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.7693999409675598e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.2493536471822273e-01" itree="21">
      <Node pos="s" depth="0" NCoef="0" IVar="2" Cut="-2.2006649523973465e-03" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8970139026641846e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="1.6562461853027344e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0005710124969482e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="2.0813920497894287e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2503263950347900e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-1.1614110469818115e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3862887620925903e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8173521757125854e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="4" Cut="2.7978918457031250e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3033393621444702e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3007279634475708e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="3" Cut="-1.1100281476974487e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1798158884048462e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4709937572479248e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="3" Cut="-6.7446306347846985e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0513774156570435e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3263857364654541e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="1" Cut="-4.4853112101554871e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8812153935432434e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="3" Cut="-5.7202655076980591e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1381105184555054e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="4.9122926592826843e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8190929889678955e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="2" Cut="-7.9895049333572388e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7443124651908875e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="-3.7783995270729065e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5440807342529297e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="7.8678667545318604e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3857428431510925e-01" nType="-1"/>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="5" Cut="9.1888256371021271e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2450425028800964e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3266906738281250e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6280846595764160e-01" nType="-1"/>
                      </Node>
                    </Node>
                  </Node>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4153813123703003e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="3" Cut="-2.4544131010770798e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4762423634529114e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-7.8800421953201294e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6520990133285522e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="0" Cut="1.8333026170730591e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9432185292243958e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="3" Cut="-5.3445345163345337e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3735697269439697e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9368246793746948e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6846660971641541e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3640563488006592e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0620216727256775e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1497931480407715e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.1262380480766296e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.2946960015788609e-01" itree="22">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.3568468093872070e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9259147047996521e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.7084655761718750e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0191938877105713e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="3.2576147460937500e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1075315475463867e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="1.1890461295843124e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7781064510345459e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0436275005340576e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="1" Cut="-2.8146195411682129e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2615582942962646e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9108465909957886e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6606114506721497e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="3.4844666719436646e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9345541000366211e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="1" Cut="-4.6365782618522644e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0170433521270752e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="0" Cut="-6.3818132877349854e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2698683738708496e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0854973793029785e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="0" Cut="-2.9133126139640808e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1227718591690063e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="0" Cut="4.4535300135612488e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3064525127410889e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="-3.2060101628303528e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2457644939422607e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="0" Cut="2.2283639907836914e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0075179338455200e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8806782960891724e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="5" Cut="6.7065849900245667e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7367602586746216e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7735413312911987e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="5.5231374502182007e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3362408876419067e-01" nType="-1"/>
                        </Node>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7789550423622131e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="4" Cut="3.4802578735351562e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3811410665512085e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="1" Cut="-6.5159034729003906e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0228995084762573e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="3" Cut="-1.0552779436111450e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5373835563659668e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1124581098556519e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9894893169403076e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6525106430053711e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0317786335945129e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4059715270996094e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7018808722496033e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.4543216824531555e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.8752327072562094e-01" itree="23">
      <Node pos="s" depth="0" NCoef="0" IVar="2" Cut="-2.2006649523973465e-03" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0049108266830444e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="2.6236290931701660e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0863581895828247e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-1.2678343057632446e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1742094755172729e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-9.3963074684143066e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2320259809494019e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="0" Cut="3.0015924572944641e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7748234272003174e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.5835222005844116e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9877586960792542e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="3" Cut="-8.8818681240081787e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1403200626373291e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="0" Cut="-8.4542864561080933e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2110189199447632e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4849960803985596e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="0" Cut="-3.3050417900085449e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1313519477844238e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="0" Cut="-1.2563142180442810e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3086674213409424e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7115557193756104e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="0" Cut="1.7423938214778900e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2244329452514648e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="3" Cut="-7.3534548282623291e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3910070657730103e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="1" Cut="2.3341785371303558e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5730885267257690e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="-2.2299058735370636e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3593035936355591e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="3" Cut="-4.3472480773925781e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2088057994842529e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9975564479827881e-01" nType="1"/>
                              <Node pos="r" depth="12" NCoef="0" IVar="3" Cut="-1.0960306972265244e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9478015303611755e-01" nType="0">
                                <Node pos="l" depth="13" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5487835407257080e-01" nType="1"/>
                                <Node pos="r" depth="13" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4878578186035156e-01" nType="-1"/>
                              </Node>
                            </Node>
                          </Node>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5348450541496277e-01" nType="-1"/>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="0" Cut="7.6495617628097534e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3932515382766724e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0013339519500732e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6858355998992920e-01" nType="-1"/>
                        </Node>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="-5.0433188676834106e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1890183091163635e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6405903100967407e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1514167189598083e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="3" Cut="-6.4037913084030151e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0521693229675293e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0465792417526245e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9303213953971863e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.6480305194854736e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.3040983489041111e-01" itree="24">
      <Node pos="s" depth="0" NCoef="0" IVar="1" Cut="3.0800430774688721e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0568389892578125e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-1.3067278861999512e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1320469379425049e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5818989276885986e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="0" Cut="3.4779968261718750e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0638568401336670e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-3.7325379252433777e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1438432931900024e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="2" Cut="-5.4196107387542725e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2230751514434814e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7500028610229492e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="0" Cut="1.2729734182357788e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1214712858200073e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7297760248184204e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="5" Cut="2.1089185774326324e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9480152130126953e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="5" Cut="5.8549024164676666e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1111155748367310e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="3" Cut="-7.3657584190368652e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4148626327514648e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="5" Cut="1.3320884108543396e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3836616277694702e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.3333230018615723e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2046931385993958e-01" nType="-1"/>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="1" Cut="-7.4895448982715607e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0148302316665649e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="4" Cut="3.4565457153320312e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4085242748260498e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.4277162551879883e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="4" Cut="3.8807662963867188e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8543953895568848e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5951648950576782e-01" nType="1"/>
                              <Node pos="r" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8974708318710327e-01" nType="-1"/>
                            </Node>
                          </Node>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7170365452766418e-01" nType="-1"/>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="2" Cut="-1.0064451694488525e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4691678881645203e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="2" Cut="-7.9015344381332397e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0334322452545166e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5769481658935547e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2362278699874878e-01" nType="-1"/>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2278126478195190e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1968995332717896e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5143392682075500e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.8869158029556274e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.7026265859603882e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.9768115899235475e-01" itree="25">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.3568468093872070e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0599271059036255e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="1.3594640493392944e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1255404949188232e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="2.0362420380115509e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3118127584457397e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-6.3587784767150879e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5122184753417969e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="-2.5560626760125160e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2303608655929565e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="1" Cut="1.0730462074279785e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2523642778396606e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="0" Cut="5.9679800271987915e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5783396959304810e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="2" Cut="-1.1003078222274780e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9496277570724487e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.5823643207550049e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="2" Cut="-9.4844138622283936e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4835414886474609e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="2" Cut="-7.9977262020111084e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0212004184722900e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.9161369800567627e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="5" Cut="8.3592087030410767e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3265213966369629e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6112089157104492e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5718762278556824e-01" nType="-1"/>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="4" Cut="3.7220077514648438e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4917002320289612e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4400438070297241e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5330522060394287e-01" nType="-1"/>
                      </Node>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7179812192916870e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2958498001098633e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="2.5097748637199402e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6489664912223816e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2314358949661255e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8476964831352234e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="5" Cut="2.0359577238559723e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6564736962318420e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8949172496795654e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="2.2500214576721191e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2399424314498901e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9960998892784119e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.7313498502340796e-01" itree="26">
      <Node pos="s" depth="0" NCoef="0" IVar="5" Cut="4.2254242300987244e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1355582475662231e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-1.3299338817596436e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2290326356887817e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8804353475570679e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="0" Cut="3.3273174762725830e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1595777273178101e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="1.7891591787338257e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2392029762268066e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="2" Cut="-6.0045695304870605e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3478664159774780e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="5" Cut="1.9152466952800751e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5034637451171875e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1082142591476440e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="2" Cut="-6.6603398323059082e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3686463832855225e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="0" Cut="-5.8561998605728149e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4952841997146606e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6721391677856445e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="1" Cut="8.7352299690246582e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2934575080871582e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="1" Cut="-1.2941023707389832e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6368786096572876e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="7.7048525214195251e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2510836124420166e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="3" Cut="-7.9654377698898315e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2149993181228638e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="5" Cut="7.7595181763172150e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8502620458602905e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9689810276031494e-01" nType="1"/>
                              <Node pos="r" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8712790012359619e-01" nType="-1"/>
                            </Node>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2542156577110291e-01" nType="-1"/>
                          </Node>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5656749606132507e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2942038178443909e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="2" Cut="-4.7535544633865356e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9514290690422058e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3004223108291626e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5915624499320984e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6317642927169800e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4086617827415466e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2593750953674316e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.1513819435309711e-01" itree="27">
      <Node pos="s" depth="0" NCoef="0" IVar="3" Cut="2.2570435702800751e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2004116773605347e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="4.1149273514747620e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2998471260070801e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-3.0808976292610168e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3721147775650024e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="-5.3541839122772217e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2668317556381226e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-5.9625726938247681e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2660995721817017e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="3" Cut="-1.2461287975311279e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4414403438568115e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="2" Cut="-7.7986371517181396e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5603659152984619e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="5" Cut="1.7420275509357452e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1091673374176025e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.4215668439865112e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="0" Cut="6.3492411375045776e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7649099826812744e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4445984363555908e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="2" Cut="-7.0197248458862305e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2127701044082642e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6682467460632324e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8068356513977051e-01" nType="-1"/>
                      </Node>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="2" Cut="-1.1745439767837524e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2298218011856079e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5745854377746582e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="4" Cut="4.3846865844726562e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0949555635452271e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="2" Cut="-8.4643131494522095e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4501336812973022e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="4" Cut="3.8811203002929688e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8611440658569336e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.4445271492004395e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="2" Cut="-9.4992679357528687e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3717410564422607e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3246735334396362e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="5" Cut="5.9431575238704681e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5019549131393433e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3828793764114380e-01" nType="1"/>
                              <Node pos="r" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1542485952377319e-01" nType="-1"/>
                            </Node>
                          </Node>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5749846100807190e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2890065908432007e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5114336013793945e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="0" Cut="1.9931461811065674e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8002973198890686e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8644455671310425e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="0" Cut="7.5990110635757446e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5434248447418213e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1194232702255249e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1432535648345947e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8614419102668762e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="1.1368265002965927e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8277944922447205e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.8646824521112740e-01" itree="28">
      <Node pos="s" depth="0" NCoef="0" IVar="5" Cut="9.8693005740642548e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1930201053619385e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="1.4767892658710480e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5201905965805054e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-8.2880449295043945e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6521856784820557e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="6.9722108542919159e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4306205511093140e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="1.1239174008369446e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3885614871978760e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4857137203216553e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="2" Cut="-8.4354829788208008e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1927989721298218e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="2" Cut="-1.0765869617462158e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8267843723297119e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8970853090286255e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4274333119392395e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="4" Cut="3.5823147583007812e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8963654041290283e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6760036945343018e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2271137237548828e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5179051160812378e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="3" Cut="2.2570435702800751e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9582111835479736e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="1.7774349451065063e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0569671392440796e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="2.6299834251403809e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3312832117080688e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="2" Cut="-7.0682716369628906e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5523693561553955e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="5.6672847270965576e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1567145586013794e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="1" Cut="-4.3446379899978638e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1684552431106567e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5852818489074707e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8823389410972595e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0714293718338013e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="-9.4004712998867035e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5200982689857483e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="2" Cut="-9.6353137493133545e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8985871672630310e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="1" Cut="1.7773473262786865e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3681135177612305e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5157836675643921e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6508753299713135e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0985342860221863e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5982096195220947e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3884420990943909e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.9260636517369129e-01" itree="29">
      <Node pos="s" depth="0" NCoef="0" IVar="4" Cut="2.7084646606445312e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2158170938491821e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="3.9747133255004883e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2820253372192383e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="-4.5432528853416443e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3544747829437256e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="-2.3999147117137909e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5344057083129883e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1675896644592285e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="5" Cut="7.4060037732124329e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3999173641204834e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="4" Cut="4.5956204223632812e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9220439195632935e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.6041680574417114e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="4" Cut="3.5097067260742188e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5824017524719238e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8240672349929810e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="3" Cut="-4.4987043738365173e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8997750878334045e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7758110761642456e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4618442654609680e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="2" Cut="-8.8273018598556519e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1583474874496460e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="0" Cut="1.5934389829635620e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4335641860961914e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="1" Cut="2.1837379038333893e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7422602176666260e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="6.5369343757629395e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0364842414855957e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9758568406105042e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5766645669937134e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="2" Cut="-1.0189048051834106e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5654210448265076e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2017319202423096e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9703184366226196e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-9.6414548158645630e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9545195698738098e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0529083013534546e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="1" Cut="-8.0341303348541260e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7349345684051514e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="1" Cut="-1.2002358436584473e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1790887117385864e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9220212697982788e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4200977683067322e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0298962593078613e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1432726979255676e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2356204986572266e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.0533902731508971e-01" itree="30">
      <Node pos="s" depth="0" NCoef="0" IVar="3" Cut="2.2570435702800751e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2315956354141235e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="2" Cut="-3.3529844880104065e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2978193759918213e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-7.2017365694046021e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9371376037597656e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0322388410568237e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8686495423316956e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="3" Cut="-5.9841823577880859e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2113091945648193e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-6.8894094228744507e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4514694213867188e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="2" Cut="-7.6232510805130005e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8906805515289307e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2784864902496338e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="5" Cut="6.7182607948780060e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4866713285446167e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7201614379882812e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="2" Cut="-9.8048490285873413e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0941443443298340e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1197787523269653e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="2" Cut="-8.5800510644912720e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5705771446228027e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1258516311645508e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0978804230690002e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="5" Cut="1.1162508279085159e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0234997272491455e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7420015335083008e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1539222002029419e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="4.3358819580078125e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9758774042129517e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="4" Cut="3.9923745727539062e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2239388227462769e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1052497625350952e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="4" Cut="3.8319909667968750e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9680113792419434e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="1" Cut="-5.2648711204528809e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2347904443740845e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="-8.3029586076736450e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3725644350051880e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="4" Cut="3.2623831176757812e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7779357433319092e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="-1.0601055622100830e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4415148496627808e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0807533264160156e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2823663949966431e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="5" Cut="9.4958618283271790e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2698180675506592e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0464898347854614e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8697820901870728e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="4.6789443492889404e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2799875140190125e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.6603441976021919e-01" itree="31">
      <Node pos="s" depth="0" NCoef="0" IVar="5" Cut="4.6478363871574402e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1810169219970703e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="2" Cut="-1.0716255903244019e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2266061305999756e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="2.3014652729034424e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3168970346450806e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="2.7656527709960938e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4581791162490845e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9534009695053101e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="3" Cut="-1.1270245313644409e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3665035963058472e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5300554037094116e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="1" Cut="-6.8777304887771606e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2630168199539185e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="4" Cut="3.4497268676757812e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4355597496032715e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="1" Cut="-1.4641334302723408e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0951000452041626e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="8.3752393722534180e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9500178098678589e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8760041594505310e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="4" Cut="3.5599114990234375e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1914954185485840e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="4" Cut="4.5853421020507812e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3694313764572144e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="4" Cut="5.1115402221679688e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1257046461105347e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9988143444061279e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9324515461921692e-01" nType="-1"/>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="4" Cut="3.7019012451171875e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0649821758270264e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5089213848114014e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="0" Cut="1.4421010017395020e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7226881980895996e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="4" Cut="3.8852664184570312e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1497614383697510e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9019541740417480e-01" nType="1"/>
                              <Node pos="r" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9722129702568054e-01" nType="-1"/>
                            </Node>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7169551849365234e-01" nType="-1"/>
                          </Node>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7910333275794983e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="3" Cut="-8.9590853452682495e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4215109944343567e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5916500091552734e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8090449571609497e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="1.2499588727951050e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6317490935325623e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="5" Cut="2.9532879590988159e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2297073602676392e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5436643362045288e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1883024573326111e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.5334781408309937e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="3.4988687133789062e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4903856515884399e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="4.8393969726562500e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4095590114593506e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6077154874801636e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0085098147392273e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.4971300363540649e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7087142467498779e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.1907931079127893e-01" itree="32">
      <Node pos="s" depth="0" NCoef="0" IVar="4" Cut="2.7084646606445312e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2049124240875244e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="2.7338819503784180e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2701985836029053e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="1.6221263408660889e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3466963768005371e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2581610679626465e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="2.9241186380386353e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1509952545166016e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="4" Cut="4.3020635986328125e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5462670326232910e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="4" Cut="3.8911206054687500e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8527427911758423e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.9208904504776001e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="4" Cut="3.2825402832031250e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5451565980911255e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="-7.5168597698211670e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4044404029846191e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="4" Cut="3.4031054687500000e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1636844873428345e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="4" Cut="3.7265057373046875e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5432480573654175e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="3.4959960937500000e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1090499162673950e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4253650307655334e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8173538446426392e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="4" Cut="4.6386026000976562e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4038173556327820e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0693720579147339e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6781531572341919e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="1" Cut="-8.3679455518722534e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8296445608139038e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="1" Cut="9.4159990549087524e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1018118858337402e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="5" Cut="5.9228472411632538e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3439277410507202e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="9.2411069199442863e-03" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8724683523178101e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1878396272659302e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4861167669296265e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6926051974296570e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="3" Cut="-8.0182695388793945e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3964388966560364e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9815716743469238e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.8926190733909607e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2371430993080139e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.1271250562401159e-01" itree="33">
      <Node pos="s" depth="0" NCoef="0" IVar="5" Cut="5.6451775133609772e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1457518339157104e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="4.8075381666421890e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6223082542419434e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7651337385177612e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="5" Cut="2.8061740100383759e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3733086585998535e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="1.8658099696040154e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9709030389785767e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="3.3728852868080139e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7637826204299927e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4729783535003662e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1705220937728882e-01" nType="-1"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="5" Cut="3.6748668551445007e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0022786855697632e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="2.9615214467048645e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0613719224929810e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2858939170837402e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="2.5817900896072388e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0006288290023804e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="1" Cut="-1.0514459609985352e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0795072317123413e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="5" Cut="2.2218953073024750e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2159559726715088e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3532495498657227e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="3" Cut="1.3358166813850403e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1060074567794800e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1306345462799072e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="1" Cut="-5.4841363430023193e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0064724683761597e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3606852293014526e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="4" Cut="4.4691094970703125e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7953817248344421e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="2" Cut="-7.5541788339614868e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4275262355804443e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9829130172729492e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4145417213439941e-01" nType="-1"/>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="0" Cut="1.0372192859649658e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5757633447647095e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="3" Cut="-2.7323648333549500e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0236433744430542e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="2" Cut="-9.2817348241806030e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9575265645980835e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8176579475402832e-01" nType="1"/>
                              <Node pos="r" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9042788147926331e-01" nType="-1"/>
                            </Node>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9554849267005920e-01" nType="-1"/>
                          </Node>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9440900087356567e-01" nType="-1"/>
                        </Node>
                      </Node>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2073842883110046e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8973689079284668e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3128815293312073e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.8844614541875226e-01" itree="34">
      <Node pos="s" depth="0" NCoef="0" IVar="3" Cut="3.6097726225852966e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1964336633682251e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="-1.3263740539550781e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2498775720596313e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9390741586685181e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="0" Cut="3.2053472995758057e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1835852861404419e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="1.4695810079574585e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2462738752365112e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8922910690307617e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="2" Cut="-4.3909493088722229e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1473408937454224e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7431960105895996e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="0" Cut="9.6457403898239136e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0226467847824097e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="4" Cut="3.0779669189453125e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2188408374786377e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="2" Cut="-1.1283363103866577e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4527413845062256e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9300204515457153e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="4" Cut="4.3391891479492188e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2885335683822632e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="4" Cut="3.8704843139648438e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6256598234176636e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2296983003616333e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="2" Cut="-9.1041356325149536e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3332138061523438e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="3" Cut="-3.7309458851814270e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8572703599929810e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="3" Cut="-7.8047996759414673e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5228104591369629e-01" nType="0">
                                <Node pos="l" depth="13" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.7062034606933594e-01" nType="1"/>
                                <Node pos="r" depth="13" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9622100591659546e-01" nType="-1"/>
                              </Node>
                              <Node pos="r" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1311957836151123e-01" nType="1"/>
                            </Node>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1662502288818359e-01" nType="-1"/>
                          </Node>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1106605529785156e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="4" Cut="2.8635821533203125e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2770400643348694e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3064489364624023e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5507577657699585e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="4" Cut="3.8070523071289062e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5986276865005493e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3082346916198730e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0374705195426941e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9146551489830017e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9859712123870850e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.1693800595224774e-01" itree="35">
      <Node pos="s" depth="0" NCoef="0" IVar="1" Cut="1.9362404346466064e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0966507196426392e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="1.6562461853027344e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1748144626617432e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="1.1876548528671265e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3548532724380493e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4341479539871216e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="1.2625955045223236e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1909637451171875e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="-2.9235655069351196e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0474061965942383e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="1" Cut="5.9190142154693604e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0099086761474609e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="0" Cut="1.3984447717666626e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2283787727355957e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="5" Cut="1.1617619544267654e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4977089166641235e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="5" Cut="9.0892493724822998e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7726174592971802e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.4603474140167236e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="2" Cut="-1.0469666719436646e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4159271717071533e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="5" Cut="3.4523501992225647e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7671719789505005e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1662878990173340e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="2" Cut="-7.7509659528732300e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9876862764358521e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3541221618652344e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0720736980438232e-01" nType="-1"/>
                          </Node>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1728422045707703e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8693752884864807e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4810780882835388e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="4" Cut="3.7878472900390625e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3221387267112732e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3025573492050171e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3644735813140869e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="3" Cut="-8.5485279560089111e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7963917255401611e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5091863870620728e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-5.0011116266250610e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3985164165496826e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="0" Cut="-2.1132696419954300e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9063444137573242e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0237461328506470e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3828630447387695e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3699432015419006e-01" nType="-1"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="3" Cut="-4.0104441344738007e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3697521090507507e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4898113012313843e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6521378159523010e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.7992349226725241e-01" itree="36">
      <Node pos="s" depth="0" NCoef="0" IVar="2" Cut="-2.5383007526397705e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0689744949340820e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="2.3655082285404205e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1287108659744263e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-1.1946610212326050e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2097499370574951e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2708288431167603e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="1.0444023609161377e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1483368873596191e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="2" Cut="-5.5339235067367554e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3453242778778076e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0451447963714600e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="0" Cut="-6.6052436828613281e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2218091487884521e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1817204952239990e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="0" Cut="-4.5803692936897278e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0625950098037720e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="3" Cut="-2.6596134901046753e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2850043773651123e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="1" Cut="-6.9601196050643921e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7077920436859131e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="3" Cut="-7.5405079126358032e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1034625768661499e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.9958015680313110e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="3" Cut="-5.3280949592590332e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5422109365463257e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6910332441329956e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5337060093879700e-01" nType="-1"/>
                          </Node>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6846669912338257e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3833047151565552e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7385362386703491e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="4" Cut="4.5270010375976562e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8109230399131775e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7849681377410889e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="-5.9129983186721802e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4307956099510193e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="3" Cut="-5.3231400251388550e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7247815132141113e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2540069818496704e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9592820405960083e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="4" Cut="4.2429580688476562e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3205893039703369e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6708228588104248e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1753078103065491e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.0464862461909869e-01" itree="37">
      <Node pos="s" depth="0" NCoef="0" IVar="2" Cut="-4.4255211949348450e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1148325204849243e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-1.2622975111007690e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2263498306274414e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="-1.1594368219375610e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2969372272491455e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1567765474319458e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="-8.5668271780014038e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2259075641632080e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="4" Cut="3.1683193969726562e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3042238950729370e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="1" Cut="3.1421804428100586e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9405910968780518e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.4166125059127808e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="3" Cut="-5.8363968133926392e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1511442661285400e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5153986215591431e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9114785194396973e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="1" Cut="6.2164521217346191e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1880717277526855e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="3" Cut="-5.6065154075622559e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5158215761184692e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="-3.8113385438919067e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4610517024993896e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="0" Cut="4.3942525982856750e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0760358572006226e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="1.0838278383016586e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9589898586273193e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="4" Cut="3.8675274658203125e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5912846922874451e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2932107448577881e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1166615486145020e-01" nType="-1"/>
                      </Node>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="4" Cut="3.6273608398437500e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8975357413291931e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="4" Cut="4.1016998291015625e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2350181341171265e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3896143436431885e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="2" Cut="-9.2186248302459717e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6194443106651306e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3376990556716919e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0406084060668945e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0817838907241821e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2358088493347168e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7606731057167053e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="1" Cut="3.3491683006286621e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6168196201324463e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-7.8320109844207764e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2362453937530518e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5879813432693481e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9217453598976135e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0026027560234070e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.3609504225984879e-01" itree="38">
      <Node pos="s" depth="0" NCoef="0" IVar="5" Cut="4.2254242300987244e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0960683822631836e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-1.3299338817596436e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1395535469055176e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4675861597061157e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="2" Cut="-4.4525352120399475e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0902676582336426e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="1.1651773750782013e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2225846052169800e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0418140888214111e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="0" Cut="-9.8280620574951172e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1330745220184326e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="5" Cut="1.9319473206996918e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2159363031387329e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="2.3737601935863495e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9297615289688110e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="4" Cut="4.9959152221679688e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0665676593780518e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="5" Cut="2.7042860165238380e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2062857151031494e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3211154937744141e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="5" Cut="4.6827096492052078e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0666874647140503e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="0" Cut="1.2365480661392212e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2463954687118530e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0508996248245239e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="0" Cut="6.8570858240127563e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9380463361740112e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="3" Cut="-8.2424730062484741e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2764719724655151e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2820287942886353e-01" nType="1"/>
                              <Node pos="r" depth="12" NCoef="0" IVar="4" Cut="3.3316433715820312e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8523357510566711e-01" nType="0">
                                <Node pos="l" depth="13" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9923436641693115e-01" nType="1"/>
                                <Node pos="r" depth="13" NCoef="0" IVar="5" Cut="9.7505263984203339e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3572384119033813e-01" nType="0">
                                  <Node pos="l" depth="14" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3112163543701172e-01" nType="1"/>
                                  <Node pos="r" depth="14" NCoef="0" IVar="-1" Cut="-5.5499899387359619e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5472354292869568e-01" nType="-1"/>
                                </Node>
                              </Node>
                            </Node>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0465390682220459e-01" nType="-1"/>
                          </Node>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9681634306907654e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6299687623977661e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9703026413917542e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="1.9274178147315979e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4402253627777100e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="3" Cut="-4.9929717183113098e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9687057733535767e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5911189317703247e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4160577654838562e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4316253662109375e-01" nType="-1"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1655650734901428e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.9734320832079627e-01" itree="39">
      <Node pos="s" depth="0" NCoef="0" IVar="1" Cut="1.9362404346466064e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0648593902587891e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="2.3655082285404205e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1413333415985107e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="1.1857985258102417e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2558523416519165e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="4.0404562377929688e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1004102230072021e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2398167848587036e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7773611545562744e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="2.1167879924178123e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1339197158813477e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="4" Cut="3.9417651367187500e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2575302124023438e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="1" Cut="-4.3024283647537231e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7441222667694092e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="3" Cut="-7.6008307933807373e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0524904727935791e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2121596336364746e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="4" Cut="4.5978591918945312e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6066620349884033e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7249792814254761e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7562173008918762e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9274989962577820e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="4" Cut="3.6016253662109375e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9952790141105652e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="3" Cut="-7.0795047283172607e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3346687555313110e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="1" Cut="-2.5420099496841431e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8287709951400757e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.4040526151657104e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="3" Cut="-2.7194446325302124e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2487403154373169e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0601526498794556e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5181429386138916e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="3" Cut="-9.3368697166442871e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7494170069694519e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0348856449127197e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="-8.0646079778671265e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8203033804893494e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="1.0951743274927139e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1067567467689514e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8598197698593140e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="3" Cut="-5.3465670347213745e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5879995822906494e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1035290956497192e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4434315562248230e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="5" Cut="1.8403580784797668e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3666714429855347e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3481578826904297e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8775858283042908e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.8224473328627835e-01" itree="40">
      <Node pos="s" depth="0" NCoef="0" IVar="5" Cut="2.3949709534645081e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1401168107986450e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="2.4295051097869873e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2846485376358032e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-6.8933683633804321e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3536367416381836e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-6.7733055353164673e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5599582195281982e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="1" Cut="2.6625055074691772e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9267818927764893e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.4269437789916992e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="1" Cut="9.4378411769866943e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5790650844573975e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="1.4211206436157227e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1063534021377563e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="5" Cut="7.7583350241184235e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7614136338233948e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2794927358627319e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0475079417228699e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="0" Cut="4.2140603065490723e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1884937286376953e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="9.9881432950496674e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6113684177398682e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0205669403076172e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="3.4466793823242188e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0275337696075439e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="0" Cut="8.7323063611984253e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6173878908157349e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="-7.2979010641574860e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0134830474853516e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7667345404624939e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="1" Cut="-7.8404307365417480e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2118632793426514e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0796121358871460e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7696546316146851e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0160214900970459e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="4" Cut="3.0094036865234375e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4458690285682678e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="4.0975216674804688e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6568557620048523e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2928543090820312e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9357799291610718e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7725156545639038e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.1697838455299562e-01" itree="41">
      <Node pos="s" depth="0" NCoef="0" IVar="5" Cut="8.4612593054771423e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0827991962432861e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="2.0192867144942284e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4184222221374512e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="2.8661924600601196e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6378686428070068e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="5.5921092629432678e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1363959312438965e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="-7.6527887582778931e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8409872055053711e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="3" Cut="-8.7326556444168091e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3501188755035400e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1404180526733398e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3878853321075439e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-7.0766401290893555e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1514220237731934e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0378301143646240e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="4" Cut="3.7578176879882812e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5273014903068542e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9913951158523560e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9107511043548584e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4509518146514893e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="5" Cut="2.3030398786067963e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8878052830696106e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="1.4817178249359131e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0808554887771606e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="1.1773456633090973e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3671044111251831e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="4.0901979804039001e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9495431184768677e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="5" Cut="1.2667043507099152e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1137489080429077e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="1" Cut="-2.8566855937242508e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4400360584259033e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="-8.4502166509628296e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9709131717681885e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="5" Cut="1.6245749592781067e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7607770562171936e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3920680284500122e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2629498243331909e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7717127799987793e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="1.2201914936304092e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3553778529167175e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="4" Cut="4.4607202148437500e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9825340509414673e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8971619606018066e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2579734325408936e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0908650159835815e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="5.1159762573242188e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4313848018646240e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6250149011611938e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-6.3374501466751099e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1216301918029785e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="5" Cut="3.4835126996040344e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7598275542259216e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4634237289428711e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2025911808013916e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3669829368591309e-01" nType="-1"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.6419789216242806e-01" itree="42">
      <Node pos="s" depth="0" NCoef="0" IVar="1" Cut="-8.0888575315475464e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0085967779159546e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="2" Cut="-8.2387244701385498e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4951763153076172e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4119184017181396e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="2" Cut="-5.5641120672225952e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2084046602249146e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8406209945678711e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5663937926292419e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="5" Cut="3.6622077226638794e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8765408992767334e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="-6.0026675462722778e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9515384435653687e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="-1.8639560043811798e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0480437278747559e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="-7.5833928585052490e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7198578119277954e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="0" Cut="2.6963317394256592e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9068245291709900e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="2" Cut="-1.0706341266632080e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0231170654296875e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="3" Cut="-7.0272034406661987e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2193647623062134e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4221233129501343e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="0" Cut="1.1020361185073853e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1016402244567871e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="0" Cut="-3.6933928728103638e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3009450435638428e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="3" Cut="-1.6193521022796631e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6171858310699463e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="3" Cut="-4.7756114602088928e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2985032796859741e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0986539125442505e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9296119809150696e-01" nType="-1"/>
                          </Node>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9591177701950073e-01" nType="-1"/>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="-8.8138604164123535e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5297122001647949e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7202453017234802e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="-6.7021626234054565e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6629009246826172e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4901142120361328e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8993275165557861e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3536311984062195e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.8115737966370354e-01" itree="43">
      <Node pos="s" depth="0" NCoef="0" IVar="5" Cut="8.4612593054771423e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1305991411209106e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-1.0723400115966797e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4418498277664185e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6991806030273438e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="3" Cut="-9.0549391508102417e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3127771615982056e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="2.0166277885437012e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4722416400909424e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="5" Cut="2.7716390788555145e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6192094087600708e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4703345298767090e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="5" Cut="5.2570991218090057e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3431719541549683e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="5" Cut="6.4980335533618927e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7344794273376465e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0846337080001831e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="5" Cut="7.2368524968624115e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1553475856781006e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8427256345748901e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4438111782073975e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="3" Cut="-5.5575650930404663e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8968827724456787e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3176087141036987e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3125227093696594e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4693708419799805e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0982532501220703e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="2" Cut="-6.9418150186538696e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9502483010292053e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="3.3493649291992188e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2254360914230347e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0860228538513184e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="7.8417646884918213e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0276303291320801e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7932144403457642e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="3" Cut="-6.1377555131912231e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5828792452812195e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="0" Cut="-1.8936605751514435e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3623455762863159e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9035581350326538e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9297207593917847e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="3" Cut="-7.6001763343811035e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8789555430412292e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0030165910720825e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.8441622853279114e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="1.0211983919143677e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7113633155822754e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.9752844238281250e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9634829163551331e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8268868923187256e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="0" Cut="8.0448615550994873e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6101880073547363e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3287929296493530e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1205713152885437e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="3.6112814331054688e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6111694574356079e-01" nType="-1"/>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.0463191331462136e-01" itree="44">
      <Node pos="s" depth="0" NCoef="0" IVar="5" Cut="8.4612593054771423e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0505173206329346e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="2" Cut="-1.1026337146759033e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3649991750717163e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="9.5416378974914551e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4767757654190063e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="-8.1514604389667511e-03" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1703300476074219e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="4.6685057878494263e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1772838830947876e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="3" Cut="-9.6909779310226440e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5254977941513062e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2771350145339966e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="3" Cut="-6.6240215301513672e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3095954656600952e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="-4.9380114674568176e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9471142292022705e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="3" Cut="-7.9769814014434814e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7028237581253052e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8496505022048950e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2610607147216797e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9092040061950684e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3660891056060791e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="5" Cut="4.2896190285682678e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8687896132469177e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="1.9362404346466064e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9300536513328552e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-1.8631002306938171e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0061452388763428e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="1.1356350183486938e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8273357152938843e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="1" Cut="8.8971531391143799e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8377054929733276e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="1" Cut="-4.6367108821868896e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9417054653167725e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="4" Cut="3.8503790283203125e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6911969184875488e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5856832265853882e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8805233836174011e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="0" Cut="1.6059764623641968e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6204605698585510e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6545203924179077e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="2" Cut="-7.1087348461151123e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3275743722915649e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="5" Cut="1.4855752885341644e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9700257182121277e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3607072830200195e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9877915382385254e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7427517771720886e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1577658057212830e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0505680441856384e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9535495638847351e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.9255880586873958e-01" itree="45">
      <Node pos="s" depth="0" NCoef="0" IVar="2" Cut="-1.9092272222042084e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0512737035751343e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="2" Cut="-3.3776250481605530e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1080054044723511e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0000914335250854e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="2" Cut="-4.7079059481620789e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0527244806289673e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="1.5806791186332703e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1808834075927734e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8563786745071411e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="3" Cut="-1.2357283830642700e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1169520616531372e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="3" Cut="-2.5703796744346619e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1824408769607544e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="0" Cut="9.7724169492721558e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3485888242721558e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="0" Cut="5.5993950366973877e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6258678436279297e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1504884958267212e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="0" Cut="2.8939029574394226e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2188736200332642e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="4" Cut="4.2547286987304688e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5224055051803589e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="1" Cut="-5.5387681722640991e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9430116415023804e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="-5.5318444967269897e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6939234733581543e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="1" Cut="-9.5989400148391724e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2817624807357788e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1580419540405273e-01" nType="1"/>
                              <Node pos="r" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4464799761772156e-01" nType="-1"/>
                            </Node>
                          </Node>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5156815648078918e-01" nType="-1"/>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3549841642379761e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="1" Cut="2.0224125683307648e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8886182904243469e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6598591804504395e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3396589159965515e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="2" Cut="-6.9140815734863281e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6947959065437317e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5844599008560181e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6234867572784424e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0389874577522278e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1020750999450684e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="4" Cut="4.2429580688476562e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1881585121154785e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0251829624176025e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3922982215881348e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.7746689314502850e-01" itree="46">
      <Node pos="s" depth="0" NCoef="0" IVar="3" Cut="2.2570435702800751e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0690978765487671e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="3.5417475700378418e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1321387290954590e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="-3.2955428957939148e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1846748590469360e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-9.7994387149810791e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2777618169784546e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="2" Cut="-1.0695540904998779e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0681492090225220e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.6962238550186157e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="4" Cut="4.4618713378906250e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1347386837005615e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4226678609848022e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7992527484893799e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="2" Cut="-7.6839572191238403e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1505273580551147e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="0" Cut="1.6701887547969818e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3047400712966919e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="2" Cut="-6.7488855123519897e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4612606763839722e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6449129581451416e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="3" Cut="-4.3371638655662537e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1758283376693726e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7189506292343140e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="1" Cut="-6.7849081754684448e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8207771778106689e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1936954259872437e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5066142082214355e-01" nType="-1"/>
                      </Node>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2017853260040283e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="5" Cut="6.1223167926073074e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7111633419990540e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6131386756896973e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="0" Cut="5.0774586200714111e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3983432650566101e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5181789398193359e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9934745430946350e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-3.7757050991058350e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7621810436248779e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="2" Cut="-9.2597049474716187e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5158168077468872e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7535215616226196e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6554678678512573e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6662086844444275e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6355209350585938e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="4.6789443492889404e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1372647881507874e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.9175638030378495e-01" itree="47">
      <Node pos="s" depth="0" NCoef="0" IVar="2" Cut="-2.5383007526397705e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0771129131317139e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="8.4344869852066040e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1439213752746582e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-1.1266440153121948e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3119498491287231e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5435457229614258e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="4.4356317138671875e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2317720651626587e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="4" Cut="4.0355801391601562e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3758066892623901e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5351915359497070e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="4" Cut="3.8355078125000000e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2082133293151855e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="4" Cut="2.9227487182617188e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3759771585464478e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="4" Cut="3.2745385742187500e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5527347326278687e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="3.1107818603515625e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3306486606597900e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="0" Cut="8.0112856626510620e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2152103185653687e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1599117517471313e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="1" Cut="-1.3932746648788452e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6690812706947327e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2522357702255249e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="3.4952484130859375e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9083218574523926e-01" nType="-1"/>
                        </Node>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="3" Cut="-7.0483183860778809e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8634132742881775e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5492240190505981e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3967896699905396e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8995704054832458e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5297744870185852e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="3.9318157958984375e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8040682077407837e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.3898886108398438e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2214354276657104e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8542120456695557e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2564117908477783e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="1.9484464824199677e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3938028812408447e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4544818401336670e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="1.3712402582168579e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0521845221519470e-01" nType="-1"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="4.2429580688476562e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2604130506515503e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.1702694268692657e-01" itree="48">
      <Node pos="s" depth="0" NCoef="0" IVar="3" Cut="-4.5066010951995850e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1163005828857422e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="3.4556933593750000e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2992659807205200e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="3.6059069824218750e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6067401170730591e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3206216096878052e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-9.9933278560638428e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4092603921890259e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="4.5267829298973083e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3937890529632568e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="5" Cut="2.3713970184326172e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0943547487258911e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="1" Cut="-4.5032250881195068e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4033362865447998e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="4" Cut="4.4324758911132812e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9543967247009277e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8546342849731445e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9760186672210693e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5838510990142822e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9090037345886230e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="3.2840603637695312e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8490211367607117e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.1209027099609375e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2695232629776001e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8103832006454468e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="1" Cut="-4.0326380729675293e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9271303415298462e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="4" Cut="2.8427789306640625e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4103374481201172e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3161146640777588e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4230732321739197e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6630290746688843e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8682407140731812e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="1" Cut="4.8506572842597961e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8558795452117920e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="2.0872032642364502e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4800271987915039e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5269786119461060e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0965947508811951e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="3.3103427124023438e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6776700019836426e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6093561649322510e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="8.3600038290023804e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5087426900863647e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="1" Cut="1.5236372947692871e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7508221864700317e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="1" Cut="1.1346732378005981e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2812445163726807e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0080480575561523e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6358501911163330e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="5" Cut="1.5589454770088196e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3288365006446838e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3964585065841675e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="4.5655288696289062e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8595739006996155e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3908674120903015e-01" nType="-1"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.8378701377795603e-01" itree="49">
      <Node pos="s" depth="0" NCoef="0" IVar="1" Cut="5.6367731094360352e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1873594522476196e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="3.4398809814453125e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3849327564239502e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="3.6093792724609375e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6385099887847900e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2757452726364136e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-4.9223765730857849e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3640311956405640e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="2" Cut="-1.0321090221405029e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6487363576889038e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1210688352584839e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="4" Cut="3.9655120849609375e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4045486450195312e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="1.6489782333374023e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7344561815261841e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8089554905891418e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1133895516395569e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="2" Cut="-1.0116500854492188e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0768995285034180e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="-8.9383006095886230e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2402287721633911e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4942455291748047e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="5" Cut="1.1095912754535675e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9977126717567444e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="5" Cut="1.9212941825389862e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3461366891860962e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2174576520919800e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7602504491806030e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5774340629577637e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7786900997161865e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="5" Cut="1.9725586473941803e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8818647861480713e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="1.5395212173461914e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1651144027709961e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3783168792724609e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="1.1727678775787354e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9791565537452698e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="1" Cut="1.2324843406677246e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1989018917083740e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="1" Cut="2.2511196136474609e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7297080755233765e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1334013938903809e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8658123612403870e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="1" Cut="8.9531368017196655e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6964949369430542e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5968916416168213e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1151019930839539e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9063853025436401e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="2.4601528048515320e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9824703335762024e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.3577817498460712e-01" itree="50">
      <Node pos="s" depth="0" NCoef="0" IVar="1" Cut="-3.5136473178863525e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2392512559890747e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="2" Cut="-8.2387244701385498e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5315262079238892e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="1.3188448548316956e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0840135812759399e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="3" Cut="-7.1356177330017090e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3281015157699585e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1302995681762695e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-1.0949703454971313e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0231945514678955e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4540872573852539e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6719571948051453e-01" nType="-1"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="0" Cut="2.6963317394256592e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0845927000045776e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="4.5137989521026611e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1709949970245361e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-2.6324123144149780e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5226212739944458e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="4.6190378069877625e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1793571710586548e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="2" Cut="-8.2631707191467285e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0570869445800781e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7722711563110352e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7941818833351135e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="6.2801760435104370e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9131351709365845e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="0" Cut="1.0388346910476685e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0569504499435425e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6959748268127441e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="3" Cut="-2.7410149574279785e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8353073000907898e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3586721420288086e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4749295711517334e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0664991736412048e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1351953148841858e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.6666746307399066e-01" itree="51">
      <Node pos="s" depth="0" NCoef="0" IVar="1" Cut="5.6367731094360352e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2032965421676636e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="-6.9824182987213135e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3557473421096802e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-2.6909738779067993e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4319047927856445e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="4.8003405761718750e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5316227674484253e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="5" Cut="1.1852296441793442e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6639844179153442e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="0" Cut="7.4540376663208008e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9711879491806030e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.9515904188156128e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="4" Cut="3.4255426025390625e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6008243560791016e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="7.6385214924812317e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3612431287765503e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7861984372138977e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="2" Cut="-6.9404888153076172e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3405499458312988e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="2.0373615622520447e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7936590909957886e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="3" Cut="-7.6672244071960449e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6706420183181763e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2206093072891235e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9713415503501892e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4367232918739319e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6069759130477905e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6416699886322021e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="2" Cut="-4.8284682631492615e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9685221910476685e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-6.4271092414855957e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1101052761077881e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-7.1199202537536621e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7751822471618652e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4259386062622070e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8774886131286621e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-2.3297904431819916e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8018875718116760e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="2" Cut="-1.0853363275527954e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2276152372360229e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="1" Cut="9.9206882715225220e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6288689374923706e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5037930011749268e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7327435016632080e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9764481782913208e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2124581336975098e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0731751918792725e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.8876375584483285e-01" itree="52">
      <Node pos="s" depth="0" NCoef="0" IVar="1" Cut="1.0211983919143677e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2723371982574463e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-1.7859274148941040e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3626739978790283e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0528004169464111e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="3" Cut="-3.1933990120887756e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2899813652038574e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="3.2478111982345581e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4146587848663330e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="1.1962764710187912e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3317513465881348e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="5" Cut="1.1851497739553452e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2483612298965454e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="0" Cut="2.4974371492862701e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6744945049285889e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="-7.8539520502090454e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7679625749588013e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="5" Cut="4.7134239226579666e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2580279111862183e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="3" Cut="-8.6846518516540527e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7634985446929932e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7923331260681152e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8564869165420532e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5173501968383789e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="5" Cut="2.8892484307289124e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8926982283592224e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6504845619201660e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="0" Cut="1.1756463050842285e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6658089756965637e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5148845911026001e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="3" Cut="-1.0052847862243652e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1513124108314514e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="2" Cut="-7.6903253793716431e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5870655775070190e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8002680540084839e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8034567236900330e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2347384095191956e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2775163054466248e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="3" Cut="-3.8802817463874817e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0168681144714355e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-2.0226493477821350e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2412319183349609e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0194745063781738e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-5.6584215164184570e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7872966527938843e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="5" Cut="1.2112657725811005e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0330954790115356e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2353203296661377e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7979044914245605e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9675492048263550e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1213837265968323e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.7304430450913472e-01" itree="53">
      <Node pos="s" depth="0" NCoef="0" IVar="5" Cut="3.6622077226638794e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2192717790603638e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="2" Cut="-4.5835524797439575e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2659285068511963e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="2.8057067871093750e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3590941429138184e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5183269977569580e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="2.5631728768348694e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2966243028640747e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3055419921875000e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="1" Cut="1.3697893619537354e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2187281847000122e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="0" Cut="-8.0811631679534912e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3564131259918213e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8655025959014893e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="0" Cut="-3.6892774701118469e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2643495798110962e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="4" Cut="3.0527014160156250e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3777444362640381e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="0" Cut="6.2409186363220215e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4966038465499878e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="4" Cut="3.8253240966796875e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1173927783966064e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3153918981552124e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="4" Cut="3.5797396850585938e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4828596115112305e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3036298751831055e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2292970418930054e-01" nType="-1"/>
                          </Node>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="2" Cut="-7.8656238317489624e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1440060138702393e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5545014142990112e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5944529771804810e-01" nType="-1"/>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3327602744102478e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="0" Cut="-5.0797849893569946e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5189711451530457e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7698810100555420e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4132388234138489e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="-7.6476508378982544e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6748253703117371e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="3" Cut="-1.2858574092388153e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8998931050300598e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-4.4058895111083984e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1752018928527832e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5646594762802124e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="3" Cut="-7.7683800458908081e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7073319554328918e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0951242446899414e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1128832101821899e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4361869096755981e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4862103462219238e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.6589067101608904e-01" itree="54">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="3.3273174762725830e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2150094509124756e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="6.6866092383861542e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2545481920242310e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="5.7585958391427994e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5866050720214844e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9328808784484863e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="4.9543980509042740e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3427904844284058e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="5" Cut="2.2628651931881905e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5004316568374634e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="-7.6280295848846436e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8833944797515869e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9026179313659668e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5642426609992981e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="0" Cut="5.0732487440109253e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1220983266830444e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="-2.9062837362289429e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4398506879806519e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="1" Cut="-2.2200451791286469e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9498393535614014e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="4.0141857910156250e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7924648523330688e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="1" Cut="-7.1789145469665527e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7824957966804504e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5659407377243042e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9877822995185852e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="2" Cut="-1.0010921955108643e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9269354343414307e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="3" Cut="-3.7939310073852539e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2376568317413330e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2726515531539917e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5647877454757690e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2766442894935608e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-4.2225667834281921e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8915812373161316e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="1" Cut="8.7550687789916992e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1026910543441772e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="3" Cut="-8.5621827840805054e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4639309644699097e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9941643476486206e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6608296036720276e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3832743167877197e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3014249205589294e-01" nType="-1"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2627644538879395e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.2545923830325079e-01" itree="55">
      <Node pos="s" depth="0" NCoef="0" IVar="4" Cut="5.7178540039062500e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2767890691757202e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0295611619949341e-01" nType="1"/>
        <Node pos="r" depth="1" NCoef="0" IVar="4" Cut="2.4909359741210938e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2383041381835938e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="2.8136209106445312e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3629046678543091e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.6665377616882324e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="2.6136424541473389e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2341336011886597e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="4" Cut="4.3376943969726562e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3272879123687744e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="3" Cut="7.8213766217231750e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4649114608764648e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5038144588470459e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="1" Cut="1.1452585458755493e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3430074453353882e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="3" Cut="-1.2243472337722778e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4719138145446777e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="5" Cut="2.3517192900180817e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5786275863647461e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1695649623870850e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="2" Cut="-8.5312104225158691e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3530108928680420e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="0" Cut="-2.6340648531913757e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1465775966644287e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1020752191543579e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9233132600784302e-01" nType="-1"/>
                          </Node>
                          <Node pos="r" depth="10" NCoef="0" IVar="0" Cut="-1.3755357265472412e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0748419761657715e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6534131765365601e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="1" Cut="-2.2952469065785408e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8155027627944946e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3224146366119385e-01" nType="1"/>
                              <Node pos="r" depth="12" NCoef="0" IVar="1" Cut="-5.2568972110748291e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4602644443511963e-01" nType="0">
                                <Node pos="l" depth="13" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1770102977752686e-01" nType="1"/>
                                <Node pos="r" depth="13" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5090839862823486e-01" nType="-1"/>
                              </Node>
                            </Node>
                          </Node>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3183219432830811e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5075514912605286e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="5" Cut="1.1785800755023956e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8576146364212036e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="4" Cut="4.6390625000000000e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4650980234146118e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2132394313812256e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6497768163681030e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2002004384994507e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="4" Cut="4.7093362426757812e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1697922348976135e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2083975076675415e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1373828649520874e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.9236767292022705e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.0046319599854215e-01" itree="56">
      <Node pos="s" depth="0" NCoef="0" IVar="2" Cut="-8.1999623775482178e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1931381225585938e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-3.4649688005447388e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5113011598587036e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="3.7621939086914062e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3591879606246948e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="-7.1814644336700439e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2189147472381592e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3920003175735474e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="4.7977279663085938e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8669809103012085e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="4" Cut="3.5150265502929688e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2126806974411011e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="8.8039368391036987e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8787107467651367e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8887023925781250e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9372077584266663e-01" nType="-1"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="4" Cut="3.6112814331054688e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0476926565170288e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="2.5713113403320312e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3083592653274536e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="2.8819332885742188e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5036270618438721e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6733574867248535e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="5" Cut="6.5791592001914978e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2286517620086670e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0958898067474365e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="5" Cut="1.7836309969425201e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8802363872528076e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5452865362167358e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="5" Cut="1.1147966980934143e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4009640812873840e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1716154813766479e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4441572427749634e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3393231034278870e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="5" Cut="2.8190076351165771e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7738084197044373e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="6.1555184423923492e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9309089779853821e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="1" Cut="4.1810351610183716e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2489173412322998e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="-1.3325014710426331e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9110105037689209e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6292027831077576e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1175815463066101e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4499767422676086e-01" nType="-1"/>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.9424690595273408e-01" itree="57">
      <Node pos="s" depth="0" NCoef="0" IVar="3" Cut="-1.3299338817596436e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0978970527648926e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3116508722305298e-01" nType="1"/>
        <Node pos="r" depth="1" NCoef="0" IVar="0" Cut="3.3273174762725830e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0494098663330078e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="1.1691805720329285e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0998425483703613e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="1.0416819900274277e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2865463495254517e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7029565572738647e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="5" Cut="9.6953786909580231e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1389098167419434e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="3" Cut="-4.4283965229988098e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2710115909576416e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="3" Cut="-8.8867038488388062e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6165730953216553e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="-5.6673669815063477e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1120188236236572e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="3" Cut="-1.0142045021057129e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7468903660774231e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8431881666183472e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7059938907623291e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="2" Cut="-8.4263843297958374e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8743659257888794e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0987639427185059e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="2" Cut="-6.5447551012039185e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5124047994613647e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2570176124572754e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6657047271728516e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7125766277313232e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-4.8009982705116272e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9085688591003418e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="3" Cut="-1.6742675006389618e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1245951652526855e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9726238250732422e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="4" Cut="3.3495272827148438e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8682233691215515e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7169383764266968e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="4" Cut="3.6945324707031250e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6161669492721558e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="2" Cut="-1.0063230991363525e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0605875253677368e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1790460348129272e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6989202499389648e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5871008038520813e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3159091472625732e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5149246454238892e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.9862033918256758e-01" itree="58">
      <Node pos="s" depth="0" NCoef="0" IVar="3" Cut="2.2570435702800751e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0598919391632080e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="5.5219055175781250e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1310306787490845e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0419613122940063e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="0" Cut="2.5325462818145752e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0719040632247925e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.4983340454101562e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1373976469039917e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="3" Cut="-7.0821946859359741e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3665882349014282e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="4" Cut="3.7767077636718750e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0143214464187622e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3390531539916992e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="3" Cut="-1.0541837215423584e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5768293142318726e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="4.3225228881835938e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4175575971603394e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2105567455291748e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="1" Cut="8.1690669059753418e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0367939472198486e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="4.0610800170898438e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6563609838485718e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="1" Cut="4.6062168478965759e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3415549397468567e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="3.8878439331054688e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4652523994445801e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0873960256576538e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="3" Cut="-6.9061851501464844e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8400771617889404e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="3" Cut="-2.3277284204959869e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3326416015625000e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="1.0187289863824844e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9088838100433350e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4724971055984497e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="4" Cut="3.2901608276367188e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3295225501060486e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="4" Cut="2.9623318481445312e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8817270994186401e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6959974765777588e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3073868751525879e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3047300577163696e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="9.4884902238845825e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3414047360420227e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0178295373916626e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7178766727447510e-01" nType="-1"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="4.2772606015205383e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0128296613693237e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.8411847690143132e-01" itree="59">
      <Node pos="s" depth="0" NCoef="0" IVar="3" Cut="-1.1946610212326050e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9706098437309265e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7953411340713501e-01" nType="1"/>
        <Node pos="r" depth="1" NCoef="0" IVar="4" Cut="3.0094036865234375e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9016976356506348e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="2.5914456176757812e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4538464546203613e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="2.8191210937500000e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9142601490020752e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0192961692810059e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="0" Cut="2.7338819503784180e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8149907588958740e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="-1.4458440244197845e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9033457040786743e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="4" Cut="4.2242752075195312e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4477661848068237e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="-8.8302910327911377e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0520654916763306e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6829981207847595e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="3" Cut="4.6320106834173203e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7453340888023376e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="4" Cut="3.6741558837890625e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8379990458488464e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="1" Cut="7.8123551607131958e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1735740900039673e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6658762693405151e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="0" Cut="9.6306174993515015e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8428866267204285e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="3" Cut="-6.8205147981643677e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5934858322143555e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7721182107925415e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5218536257743835e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4095978140830994e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="2" Cut="-8.2732993364334106e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3396261334419250e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7788622379302979e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="-4.5096743106842041e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0828317403793335e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0692853927612305e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5806602239608765e-01" nType="-1"/>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
  </Weights>
</MethodSetup>
