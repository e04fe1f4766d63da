<?xml version="1.0"?>
<MethodSetup Method="BDT::BDT">
  <GeneralInfo>
    <Info name="TMVA Release" value="4.2.1 [262657]"/>
    <Info name="ROOT Release" value="6.38/04 [402948]"/>
    <Info name="Creator" value="tmvapy"/>
    <Info name="Training events" value="1099"/>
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
    <Variable VarIndex="0" Expression="MRSW" Label="MRSW" Title="MRSW" Unit="" Internal="MRSW" Type="F" Min="-2.18769813e+00" Max="3.63953896e+01"/>
    <Variable VarIndex="1" Expression="MRSL" Label="MRSL" Title="MRSL" Unit="" Internal="MRSL" Type="F" Min="-1.84515011e+00" Max="2.50688953e+01"/>
    <Variable VarIndex="2" Expression="MRSWO" Label="MRSWO" Title="MRSWO" Unit="" Internal="MRSWO" Type="F" Min="-1.37190795e+00" Max="6.42231274e+00"/>
    <Variable VarIndex="3" Expression="MRSLO" Label="MRSLO" Title="MRSLO" Unit="" Internal="MRSLO" Type="F" Min="-1.21191990e+00" Max="4.57133913e+00"/>
    <Variable VarIndex="4" Expression="Xmax" Label="Xmax" Title="Xmax" Unit="" Internal="Xmax" Type="F" Min="1.41453336e-03" Max="7.92515747e+02"/>
    <Variable VarIndex="5" Expression="dE_E" Label="dE_E" Title="dE_E" Unit="" Internal="dE_E" Type="F" Min="1.50210763e-04" Max="4.94299531e-01"/>
  </Variables>
  <Classes NClass="2">
    <Class Name="Signal" Index="0"/>
    <Class Name="Background" Index="1"/>
  </Classes>
  <Transformations NTransformations="0"/>
  <MVAPdfs/>
  <Weights NTrees="60" AnalysisType="0">
    <BinaryTree type="DecisionTree" boostWeight="3.6984134897516402e-01" itree="0">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="8.6838805675506592e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3333334326744080e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="3.9647866821289062e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6932282447814941e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="2.5370051860809326e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3874115943908691e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="3.6509469604492188e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.7663516998291016e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9485076665878296e-02" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="5.0579275512695312e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.2677257657051086e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="1" Cut="3.8552764058113098e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3408216685056686e-02" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="1.8139115571975708e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.2314240038394928e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.4126672363281250e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6913007497787476e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6383796930313110e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.1215479075908661e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="1.2341835498809814e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.5379619374871254e-03" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.0339258585769013e-01" itree="1">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="8.6838805675506592e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3619982004165649e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="3.8256872558593750e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4974305629730225e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="2.3063654899597168e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9256377220153809e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="2.1601414489746094e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2722071409225464e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.4605703353881836e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.4665866792201996e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2123977094888687e-02" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="4.6862918090820312e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1743153929710388e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="3.8552764058113098e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2938876450061798e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.5734365166607359e-01" itree="2">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="1.2503987550735474e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4911927580833435e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="1.7265000343322754e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1653498411178589e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="4.2568576049804688e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6399273872375488e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="4.7145062685012817e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3672399520874023e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9407707452774048e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6737876534461975e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="5.0534378051757812e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0308574438095093e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="2.5723664760589600e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.8292794525623322e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="1.9510430097579956e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0022414177656174e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.1449768207346886e-01" itree="3">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="1.6324095726013184e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5912585258483887e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="1.7265000343322754e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9764126539230347e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="3.6227651977539062e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4833197593688965e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="-6.5567302703857422e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5493607521057129e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="5.0599563598632812e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3266388773918152e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="0" Cut="2.3705130442976952e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.8381218016147614e-02" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="2.9921905994415283e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.4821215867996216e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7090967893600464e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="1.9772595167160034e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.3557171449065208e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.0256735312475802e-01" itree="4">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="1.6324095726013184e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6915609240531921e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="1.7265000343322754e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9987381696701050e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="4.7007226562500000e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4729473590850830e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="2.0930978393554688e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7920712232589722e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8989506959915161e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.9369529187679291e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="5.0974166393280029e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.8373381495475769e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="0" Cut="2.3705130442976952e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.7291890978813171e-02" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="2.9921905994415283e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.3760749399662018e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1775902509689331e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="1.9772595167160034e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.6746263951063156e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.6691242633279685e-01" itree="5">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5418403148651123e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="1.7265000343322754e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6315753459930420e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="5.2229517698287964e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0697129964828491e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="-8.6479401588439941e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5308908224105835e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="4.2839645385742188e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9890992641448975e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="0" Cut="6.6597675904631615e-03" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9999985396862030e-02" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.9022207641601562e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.3651890456676483e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1436924934387207e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.6628729386200972e-01" itree="6">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4986102581024170e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="1.7265000343322754e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5028406381607056e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="5.0811782836914062e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9013450741767883e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-6.5567302703857422e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0536346435546875e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7573240995407104e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4590392708778381e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-4.8635691404342651e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.7888607084751129e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="6.6597675904631615e-03" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9169595837593079e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.3849296774307185e-01" itree="7">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6133581399917603e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="1.7265000343322754e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5821031928062439e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="5.0811782836914062e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9533304572105408e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-1.0033366680145264e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0894361734390259e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2088093757629395e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.1207907795906067e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-4.8635691404342651e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.0462651550769806e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="0" Cut="6.6597675904631615e-03" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.0673709511756897e-02" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.9022207641601562e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.5781825184822083e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1421308517456055e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.6566236294961675e-01" itree="8">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4600716829299927e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-1.4385287463665009e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3328922986984253e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="3.2040866088867188e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6189588308334351e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="2.6978271484375000e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6880414485931396e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7787456512451172e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7525001168251038e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="5.0579101562500000e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2676562070846558e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="-7.0841246843338013e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.3756662383675575e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.3653277297634300e-01" itree="9">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7347137928009033e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-1.4385287463665009e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6163430809974670e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="5.0797943115234375e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8998782038688660e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="2.4739904329180717e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0275015830993652e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3339344263076782e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9300459623336792e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-4.8876148462295532e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.2805185616016388e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="-7.0841246843338013e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.7917513623833656e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0991147726819293e-01" itree="10">
      <Node pos="s" depth="0" NCoef="0" IVar="-1" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6596709489822388e-01" nType="-1"/>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.1195515829680276e-01" itree="11">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9182534813880920e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-1.4385287463665009e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7471916675567627e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="1.6239249706268311e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0049269199371338e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-9.9115991592407227e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0965362787246704e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1936537027359009e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.5364834070205688e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="3.8012942504882812e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.0202493667602539e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="8.7252669036388397e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5443030297756195e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.2099164079271921e-01" itree="12">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7715843319892883e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-1.4385287463665009e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5299193263053894e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="-2.5785443186759949e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7608575224876404e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="-8.4274005889892578e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4968541860580444e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="1.6239249706268311e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4369190931320190e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="8.7252669036388397e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9475962519645691e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="9.7947905239729571e-02" itree="13">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9087203145027161e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="2.5836958885192871e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6539664268493652e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="5.0521801757812500e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8744451999664307e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="1.6922532320022583e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9974122643470764e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0730800628662109e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="9.2204757034778595e-02" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-4.8635691404342651e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.4513079226016998e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="-8.3054132759571075e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9851894825696945e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.1906895615679183e-01" itree="14">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7734773755073547e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-1.4385287463665009e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4609338045120239e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-9.9287074804306030e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6676984429359436e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-8.1942397356033325e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7643053531646729e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0529875755310059e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5638030767440796e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-1.5100530385971069e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.2442622482776642e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="-6.8030124902725220e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3690994381904602e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.1184498408045876e-01" itree="15">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9915120601654053e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="2.5836958885192871e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6820056438446045e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="2.1153169250488281e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8815315961837769e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.2087701416015625e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9670937657356262e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9872257709503174e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6685883402824402e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.8394643068313599e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="-5.8939680457115173e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6685436964035034e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000869801633268e-01" itree="16">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1577818989753723e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-1.4385287463665009e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8424690961837769e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-9.5677196979522705e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0447839498519897e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="2.0925563049316406e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1716119050979614e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2545523643493652e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.1394260227680206e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="4.3203063309192657e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0143961310386658e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="-6.6624563932418823e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4123483598232269e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="7.9407077842729712e-02" itree="17">
      <Node pos="s" depth="0" NCoef="0" IVar="-1" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0202483534812927e-01" nType="-1"/>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="8.9258520979781125e-02" itree="18">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2125385999679565e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="2.5836958885192871e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8510256409645081e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="1.6922532320022583e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0331985950469971e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="5.0521801757812500e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0982254743576050e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1980590820312500e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0247643589973450e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.0541867464780807e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="-5.8939680457115173e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3420180678367615e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="7.4667961919271664e-02" itree="19">
      <Node pos="s" depth="0" NCoef="0" IVar="-1" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0773424506187439e-01" nType="-1"/>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="7.9249608517645134e-02" itree="20">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2588219046592712e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="2.5836958885192871e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8566839098930359e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="1.6922532320022583e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0236499309539795e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="1.9876272583007812e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0821018218994141e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1452273130416870e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.0272491872310638e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.2190749496221542e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="1.2609072029590607e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0761908292770386e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="8.7993902062395171e-02" itree="21">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1273647546768188e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-1.4385287463665009e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6856528520584106e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-8.8411682844161987e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8468297719955444e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="-6.5994626283645630e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5827924013137817e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="1.5077472925186157e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6993795037269592e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="4.7290161252021790e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6765137016773224e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="9.1044948304304596e-02" itree="22">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3115016818046570e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-1.4385287463665009e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8717778921127319e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-9.9287074804306030e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0323641300201416e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-4.1971474885940552e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1104724407196045e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3082764148712158e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9971941709518433e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-1.5100530385971069e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.8974449634552002e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="-6.2407881021499634e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2461292147636414e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="7.9436088084878398e-02" itree="23">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2134562134742737e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="2.5836958885192871e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7390216588973999e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="1.9876272583007812e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8829808831214905e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-8.6447018384933472e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9436488747596741e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3056331872940063e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8121786117553711e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.9265729188919067e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="2.0663058757781982e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8807376772165298e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="7.4763550564564588e-02" itree="24">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3776744604110718e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="2.5836958885192871e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9040469527244568e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="1.9876272583007812e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0473523139953613e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="5.0514749145507812e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1074326038360596e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1863700151443481e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4209117293357849e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.0531518757343292e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="2.0663058757781982e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3361294567584991e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.9870996426376048e-02" itree="25">
      <Node pos="s" depth="0" NCoef="0" IVar="-1" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2571514844894409e-01" nType="-1"/>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="6.5304660267044290e-02" itree="26">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4041353464126587e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.0122940540313721e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9009943008422852e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="1.8841444396972656e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0175255537033081e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-1.5414269268512726e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0748860836029053e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1256668567657471e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.9340239465236664e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.8236547708511353e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="6.0804895800945447e-02" itree="27">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2865988612174988e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.0122940540313721e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7554424405097961e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="1.6922532320022583e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8649832606315613e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="2.6483215332031250e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9139446020126343e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0256156921386719e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6596655845642090e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.4785386621952057e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="6.5173660065824687e-02" itree="28">
      <Node pos="s" depth="0" NCoef="0" IVar="-1" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1924625635147095e-01" nType="-1"/>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.2138928052661793e-02" itree="29">
      <Node pos="s" depth="0" NCoef="0" IVar="-1" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3519297242164612e-01" nType="-1"/>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.9060919050232252e-02" itree="30">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4804921746253967e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.0122940540313721e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9305087327957153e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="1.6922532320022583e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0346082448959351e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="5.5660888671875000e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0797992944717407e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1234072446823120e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.2266925871372223e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.7172995209693909e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="6.5466297051950173e-02" itree="31">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3700823187828064e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="3.9244327694177628e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7968181967735291e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="1.8782962036132812e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8964005708694458e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="2.4739904329180717e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9435183405876160e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1319396495819092e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2661809921264648e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.1214270591735840e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.5935038289494365e-02" itree="32">
      <Node pos="s" depth="0" NCoef="0" IVar="-1" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3053340911865234e-01" nType="-1"/>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.9088394536892878e-02" itree="33">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4429713487625122e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.0122940540313721e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8526287078857422e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="1.6922532320022583e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9482688307762146e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="5.5660888671875000e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9901783466339111e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0306540727615356e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.3135983943939209e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.8043790757656097e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="6.5292973708346969e-02" itree="34">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3495219945907593e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="3.9244327694177628e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7411170601844788e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="2.5324921607971191e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8329922556877136e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-8.5492318868637085e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8718264698982239e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8619111776351929e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7575801610946655e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.7289456725120544e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.8275286255507581e-02" itree="35">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4799417257308960e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="3.9244327694177628e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8712182044982910e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="1.8782962036132812e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9627384543418884e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="2.5324921607971191e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0081408023834229e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0458514690399170e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.8842044472694397e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.2045136988162994e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.6265252702516901e-02" itree="36">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3870621919631958e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="3.9244327694177628e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7613704204559326e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="1.8782962036132812e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8487213253974915e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="2.4622616577148438e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8903104662895203e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0165485143661499e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8382765054702759e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.2885945439338684e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.6606664981133229e-02" itree="37">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5198190212249756e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="3.9244327694177628e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8953089118003845e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="1.6922532320022583e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9827122688293457e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="2.5324921607971191e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0198221206665039e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0563466548919678e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.9854442775249481e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.9682134687900543e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.5922530681217218e-02" itree="38">
      <Node pos="s" depth="0" NCoef="0" IVar="-1" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4284769892692566e-01" nType="-1"/>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.6524825306411853e-02" itree="39">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5420616865158081e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="3.9244327694177628e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9028548598289490e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="1.8782962036132812e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9864897131919861e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="5.5547656250000000e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0279682874679565e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0685369968414307e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.4133372306823730e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.3932226002216339e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.3858251645067828e-02" itree="40">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4515439867973328e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.0122940540313721e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7972893714904785e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="1.1556642055511475e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8775887489318848e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="1.0892916917800903e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9798396229743958e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.5479760169982910e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9055901169776917e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="8.2009345293045044e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7833327054977417e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.8434636484984750e-02" itree="41">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5800632238388062e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.0122940540313721e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9268347024917603e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="1.1556642055511475e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0071924924850464e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="1.0892916917800903e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1090610027313232e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="8.2009345293045044e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9108100533485413e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.7840708977480448e-02" itree="42">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4970151782035828e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="3.9244327694177628e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8296892642974854e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="1.8782962036132812e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9068924784660339e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.1720166015625000e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9451261758804321e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5538022518157959e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7782400250434875e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.4892331659793854e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="6.0895740272850621e-02" itree="43">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5837187767028809e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="3.9244327694177628e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9137690663337708e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-9.5677196979522705e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9901902675628662e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="-2.8510943055152893e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0661724805831909e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7910102605819702e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8280608654022217e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-2.1667179465293884e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7171122431755066e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.7032527025720883e-02" itree="44">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6691483259201050e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.0122940540313721e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9960112571716309e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="1.6922532320022583e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0715786218643188e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-6.1041188240051270e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1059502363204956e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4978674650192261e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8262524604797363e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.1978305280208588e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.8743241159367109e-02" itree="45">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7024765610694885e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="3.9244327694177628e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0230330228805542e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="1.8782962036132812e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0980979204177856e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="5.5547656250000000e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1353758573532104e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1725345849990845e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.6536875963211060e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.7130019664764404e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.8944703822474879e-02" itree="46">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6051084995269775e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="3.9244327694177628e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9118366837501526e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="2.5324921607971191e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9835342168807983e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-4.1529029607772827e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0151717662811279e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1360601186752319e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2730724811553955e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.1040435135364532e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.5502937263645351e-02" itree="47">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5337462425231934e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="3.9244327694177628e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8287898302078247e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-8.5492318868637085e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8976334929466248e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-6.7493623495101929e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7555717229843140e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="9.0628880262374878e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3797421455383301e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-8.0213159322738647e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8012849688529968e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.3496147042273135e-02" itree="48">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6635630726814270e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="3.9244327694177628e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9593055248260498e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-9.5677196979522705e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0281792879104614e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-8.3079940080642700e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0961953401565552e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2005972862243652e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9767929315567017e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-2.1667179465293884e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8804021477699280e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.9926368675304596e-02" itree="49">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7531285881996155e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="3.9244327694177628e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0483286380767822e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-9.0262383222579956e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1169723272323608e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="-8.7499302625656128e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2077496051788330e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="2.7884975075721741e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2495104670524597e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1957720518112183e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.8889555335044861e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.4495790636032734e-02" itree="50">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6512889862060547e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.0122940540313721e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9334460496902466e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="1.6922532320022583e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9999478459358215e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="2.6483215332031250e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0310945510864258e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1210826635360718e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9725923538208008e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.3630295693874359e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="7.1808097380649985e-02" itree="51">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5729675889015198e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.0122940540313721e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8445454239845276e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="4.2461465454101562e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9084591865539551e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="3.7420321255922318e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0545740127563477e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4014635086059570e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2600744962692261e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-6.7607098817825317e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3773439526557922e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1821070909500122e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.3108774423599243e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.0104793672509952e-02" itree="52">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5148739218711853e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="3.9244327694177628e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7745794057846069e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="-1.1970722675323486e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8361897468566895e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-2.8132483363151550e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8908224701881409e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3379842042922974e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8186731338500977e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="-1.4659620523452759e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3574679493904114e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9302735328674316e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.7800609767436981e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.2856970404333042e-02" itree="53">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6250644326210022e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="3.9244327694177628e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8849278688430786e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="-1.1970722675323486e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9464792013168335e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="-2.7999147772789001e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0041687488555908e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5521857738494873e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8143202066421509e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="-1.5732470750808716e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3682990074157715e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2629479169845581e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.0807209610939026e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.8795508384339501e-02" itree="54">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6921005845069885e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="3.9244327694177628e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9493268132209778e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-7.5822871923446655e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0101560354232788e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="-3.8275673985481262e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2002578973770142e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-8.4734338521957397e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5160430669784546e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.7398564815521240e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1609710454940796e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.0132238540279301e-02" itree="55">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6327778697013855e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.0122940540313721e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8800075054168701e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="4.2461465454101562e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9390372633934021e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="-1.2796243429183960e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0902307033538818e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="6.9589900970458984e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3893840909004211e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="6.1953387661670169e-02" itree="56">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5846670866012573e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.0122940540313721e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8246711492538452e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-4.1529029607772827e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8819068074226379e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-5.8684879541397095e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9996110796928406e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7853150367736816e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6958008408546448e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="4.4056109619140625e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1699525713920593e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.6682361993226074e-02" itree="57">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6683347225189209e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.0122940540313721e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9059554934501648e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="1.6922532320022583e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9625262618064880e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="2.6483215332031250e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9936622381210327e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0733119249343872e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0623384714126587e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.3234060406684875e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.9452231877729895e-02" itree="58">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6022889018058777e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="3.9244327694177628e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8324427008628845e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-8.5492318868637085e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8874688148498535e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-6.7493623495101929e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7028675079345703e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="9.0455383062362671e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3699738383293152e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-8.0213159322738647e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7968170046806335e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.0956576458372994e-02" itree="59">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0144202709197998e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7183984518051147e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="3.9244327694177628e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9489769339561462e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="1.6922532320022583e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0040298700332642e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.1997399902343750e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0318259000778198e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5389511585235596e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8825395107269287e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.5402280688285828e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
  </Weights>
</MethodSetup>
