<?xml version="1.0"?>
<MethodSetup Method="BDT::BDT">
  <GeneralInfo>
    <Info name="TMVA Release" value="4.2.1 [262657]"/>
    <Info name="ROOT Release" value="6.38/04 [402948]"/>
    <Info name="Creator" value="tmvapy"/>
    <Info name="Training events" value="3977"/>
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
    <Variable VarIndex="0" Expression="MRSW" Label="MRSW" Title="MRSW" Unit="" Internal="MRSW" Type="F" Min="-2.71620107e+00" Max="6.94507751e+01"/>
    <Variable VarIndex="1" Expression="MRSL" Label="MRSL" Title="MRSL" Unit="" Internal="MRSL" Type="F" Min="-2.44777989e+00" Max="2.72914371e+01"/>
    <Variable VarIndex="2" Expression="MRSWO" Label="MRSWO" Title="MRSWO" Unit="" Internal="MRSWO" Type="F" Min="-1.51802468e+00" Max="6.48284960e+00"/>
    <Variable VarIndex="3" Expression="MRSLO" Label="MRSLO" Title="MRSLO" Unit="" Internal="MRSLO" Type="F" Min="-1.34986985e+00" Max="5.45568943e+00"/>
    <Variable VarIndex="4" Expression="Xmax" Label="Xmax" Title="Xmax" Unit="" Internal="Xmax" Type="F" Min="1.40805647e-03" Max="1.02878418e+03"/>
    <Variable VarIndex="5" Expression="dE_E" Label="dE_E" Title="dE_E" Unit="" Internal="dE_E" Type="F" Min="8.73172030e-05" Max="1.18221927e+00"/>
  </Variables>
  <Classes NClass="2">
    <Class Name="Signal" Index="0"/>
    <Class Name="Background" Index="1"/>
  </Classes>
  <Transformations NTransformations="0"/>
  <MVAPdfs/>
  <Weights NTrees="60" AnalysisType="0">
    <BinaryTree type="DecisionTree" boostWeight="4.6656497406182090e-01" itree="0">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="8.5642153024673462e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3333334326744080e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="4.5611080932617188e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.7275389432907104e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="1.4192571640014648e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.4153157472610474e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="3.9727062988281250e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.6208885908126831e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6540799736976624e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="5.2805633544921875e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1684735417366028e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-5.6780767440795898e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0918561220169067e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9315168857574463e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7248253822326660e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.8168794512748718e-02" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="0" Cut="1.5358165502548218e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7576330602169037e-02" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="1.1793005466461182e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4193143248558044e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="4.2627343750000000e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8426976799964905e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1084836721420288e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.2273129224777222e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2124548256397247e-02" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="2.2143123149871826e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.1407867074012756e-02" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.1024952878384663e-01" itree="1">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="8.5642153024673462e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3084526658058167e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="4.0026071166992188e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2204524278640747e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="3.2867667078971863e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.3080929517745972e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="6.4389771223068237e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.4784960746765137e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2262884974479675e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="5.0722491455078125e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8300033807754517e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-7.3969364166259766e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7333844900131226e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5779274702072144e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2472127676010132e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="5.8161724853515625e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.5763823688030243e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="0" Cut="2.2149660587310791e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7079043239355087e-02" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="1.1792376041412354e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.8464365005493164e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="1.0827683210372925e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8838031888008118e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9686726331710815e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0074575543403625e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="3.9113574218750000e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.9481765627861023e-02" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="2.8880209922790527e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2869388125836849e-03" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.3772406335256772e-01" itree="2">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="1.5709459781646729e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3103257417678833e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="4.4680245971679688e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2398749589920044e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="5.5112600326538086e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9602566957473755e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="3.7588247680664062e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.7022749185562134e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-4.1462519764900208e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7281202673912048e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3577977418899536e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.5823531150817871e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="5.3506848144531250e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0456182360649109e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="2.2436373233795166e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.5808651000261307e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.9116141064022499e-01" itree="3">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.2854704856872559e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2814112305641174e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="5.5058819055557251e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6423515081405640e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="4.0026071166992188e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5760272741317749e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="-6.5259104967117310e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.5342869758605957e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="5.3397937011718750e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6268659830093384e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1018357276916504e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.8494243919849396e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="1.1792376041412354e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7671291828155518e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.6747738647460938e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5090296864509583e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4951411485671997e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7152248620986938e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="2.7434909343719482e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.6260765492916107e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="2.9590742588043213e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.0569041892886162e-03" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.6636191010177312e-01" itree="4">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.2854704856872559e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2243341207504272e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="3.9095223999023438e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3028964996337891e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-6.5006494522094727e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2077283859252930e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="6.3633120059967041e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9247329235076904e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3969680070877075e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9257680773735046e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="1.8972203135490417e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1799336671829224e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="0" Cut="1.0401346683502197e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9786744117736816e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-9.7347897291183472e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5086118578910828e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5558868646621704e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0400955080986023e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="1.2863255739212036e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.6779032349586487e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="2.9590742588043213e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.0750705376267433e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.2868204827819771e-01" itree="5">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.2854704856872559e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4348770976066589e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="1.7344174385070801e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4316782951354980e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="3.8164404296875000e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7483124732971191e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="-8.7922519445419312e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4577203989028931e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="1.0624228715896606e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8534548282623291e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1977592706680298e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.7471715211868286e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="3" Cut="-3.3917286782525480e-04" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.1818965673446655e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="4.1970898437500000e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3753997087478638e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3424161672592163e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.6251599788665771e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7551210522651672e-02" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="2.9590742588043213e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.3986011035740376e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.0226492606062085e-01" itree="6">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.2854704856872559e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2806429266929626e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="1.7344174385070801e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0014644861221313e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="4.0026074218750000e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2558052539825439e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="-8.7922519445419312e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8101409673690796e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="5.7138940429687500e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2570117115974426e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="-3.3917286782525480e-04" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.2653774917125702e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="2.9590742588043213e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.7516659572720528e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.8631090912299650e-01" itree="7">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.2854704856872559e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3241996169090271e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="2" Cut="-9.0080887079238892e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9106636643409729e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-1.1208602190017700e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1431109905242920e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="4.0195910644531250e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5024846792221069e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4329435229301453e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="-4.5559842139482498e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4230362772941589e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="2.9590742588043213e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.1359536796808243e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.7454263238301726e-01" itree="8">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.2854704856872559e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5772040486335754e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-4.5559842139482498e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1448649168014526e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="5.9573608398437500e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2934110164642334e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="3.7561801075935364e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4009419679641724e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5125522613525391e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.1228203177452087e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.1303372681140900e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.5700376033782959e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="2.9590742588043213e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.5621822103857994e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.7078261625775099e-01" itree="9">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.9999949932098389e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4207624197006226e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.2340190124511719e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7123306989669800e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="3.4412185668945312e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8297607898712158e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="6.2245410680770874e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7887995243072510e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4608651399612427e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4435012340545654e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-5.5881297588348389e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3822398781776428e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7026453316211700e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="4.3277335166931152e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.2998853176832199e-03" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.3497911760808792e-01" itree="10">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.9999949932098389e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6744859814643860e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.2340190124511719e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9619197845458984e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="5.3570074462890625e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0759673118591309e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="2.8823699951171875e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2224367856979370e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-7.7424025535583496e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.6546743512153625e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6935785114765167e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="4.3277335166931152e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="9.8304003477096558e-03" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.3429908727017448e-01" itree="11">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.9999949932098389e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5239377617835999e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.2552163600921631e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6779292821884155e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-4.1892793774604797e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7972789406776428e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="2.8856048583984375e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9593713879585266e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7274177074432373e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8435953259468079e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="1.9792587757110596e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.7058705687522888e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="1.6999392211437225e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.2331280857324600e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="4.3277335166931152e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.1235060170292854e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.3148437178927236e-01" itree="12">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.9999949932098389e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8056418299674988e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.2340190124511719e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9760457873344421e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="4.0156159400939941e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0809895992279053e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-4.1892793774604797e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1566731929779053e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2887088060379028e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2527673244476318e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.0031320154666901e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2532929480075836e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="4.3277335166931152e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.2829212471842766e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.2217235458991756e-01" itree="13">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.9999949932098389e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6597722768783569e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.2340190124511719e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7140574455261230e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="4.0156159400939941e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8053637146949768e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="2.8735772705078125e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8703566193580627e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8679380416870117e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7626560926437378e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.1281891912221909e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.1890597939491272e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="4.3277335166931152e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.4605644159018993e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.1574579813997617e-01" itree="14">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.9999949932098389e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9222931861877441e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.2340190124511719e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9890795350074768e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="4.0156159400939941e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0801199674606323e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="2.0017299652099609e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1447635889053345e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2297002077102661e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1611472368240356e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.2563768029212952e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="9.1557867825031281e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="4.3277335166931152e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.6472367569804192e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.1524280992608527e-01" itree="15">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.9999949932098389e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7761077284812927e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.2340190124511719e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7436186671257019e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="3.2552163600921631e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8233094811439514e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-7.5864875316619873e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8919424414634705e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2029550075531006e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4577464461326599e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.0120550692081451e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.0165092349052429e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="4.3277335166931152e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.8456391990184784e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0656812059097925e-01" itree="16">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.9999949932098389e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7919029593467712e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.2340190124511719e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7092777490615845e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="4.6474560546875000e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7827106714248657e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="7.8618256375193596e-03" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9632990360260010e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.2425928115844727e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8901009559631348e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="1.4707798957824707e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7983262538909912e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.1266825348138809e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="4.3277335166931152e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.0664177834987640e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="9.9478581382161840e-02" itree="17">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.9999949932098389e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0370658040046692e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.2340190124511719e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9656730890274048e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="5.9956036376953125e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0391983985900879e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="2.1327851340174675e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1111394166946411e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1704514026641846e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.4787738919258118e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.5252118706703186e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.2377005070447922e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="4.3277335166931152e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.2934647276997566e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="9.6312195159676567e-02" itree="18">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.9999949932098389e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8997086882591248e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.2340190124511719e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7499176859855652e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="4.6474560546875000e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8146545886993408e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="7.8618256375193596e-03" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9790519475936890e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.9239600896835327e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9173244833946228e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="1.4707798957824707e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9083933830261230e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.3496848940849304e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="4.3277335166931152e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.5272866711020470e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="9.4703683301584643e-02" itree="19">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.9999949932098389e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1236877441406250e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.2340190124511719e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9822467565536499e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="4.6474560546875000e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0470167398452759e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="7.8618256375193596e-03" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2100521326065063e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="1.4707798957824707e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1399529576301575e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.4661352336406708e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="4.3277335166931152e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.7757097035646439e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="7.8793674167324496e-02" itree="20">
      <Node pos="s" depth="0" NCoef="0" IVar="-1" Cut="2.9999949932098389e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0276235342025757e-01" nType="-1"/>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="8.8102651356262288e-02" itree="21">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.9999949932098389e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2185217142105103e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="4.0156159400939941e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0213092565536499e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-2.5905930995941162e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0813394784927368e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="-1.2558890581130981e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1419275999069214e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1951110363006592e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2776454091072083e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.3793613910675049e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.5737718343734741e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="4.3277335166931152e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2843176275491714e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="8.3026497761324175e-02" itree="22">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.9999949932098389e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0888625383377075e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.2340190124511719e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8294416069984436e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="4.0156159400939941e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8845186829566956e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="2.8735772705078125e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9226346611976624e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3978755474090576e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8457562923431396e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.1141216158866882e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.6390554606914520e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="4.3277335166931152e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5759869962930679e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="8.3257835914619549e-02" itree="23">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.9999949932098389e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2735144495964050e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.2340190124511719e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0170040130615234e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="4.0156159400939941e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0718444585800171e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-1.0209190845489502e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1097279787063599e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1977181434631348e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9461120963096619e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.2558555006980896e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.7560324072837830e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="4.3277335166931152e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8735706359148026e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="7.5666173088688560e-02" itree="24">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="3.7145195007324219e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1592878103256226e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.1409355163574219e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8207241296768188e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="2.6231279373168945e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8752793669700623e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="3.3604908734560013e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9402227997779846e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0667220354080200e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1858115792274475e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="3.0670533180236816e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.2518338263034821e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.3338823616504669e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="4.3858294486999512e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.2694328799843788e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="8.4225912970771352e-02" itree="25">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.4290442466735840e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0754729509353638e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="2.5842325687408447e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6630007028579712e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="4.0156159400939941e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7662326693534851e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-7.7420610189437866e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8070663213729858e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1943331956863403e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5964953303337097e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.0373702049255371e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="-3.5697323083877563e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.2703805565834045e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="8.8900260840193576e-02" itree="26">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.4290442466735840e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1561689972877502e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="2.5842325687408447e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7323745489120483e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="-1.6658134758472443e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8300880193710327e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="2.7925201416015625e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0864720344543457e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2167898416519165e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.1940273046493530e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="-2.1961495280265808e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3969941139221191e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0774943828582764e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3080098032951355e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="-3.5697323083877563e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.4215768277645111e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="7.6230007463458302e-02" itree="27">
      <Node pos="s" depth="0" NCoef="0" IVar="-1" Cut="4.4290442466735840e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0584957599639893e-01" nType="-1"/>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="6.5341267262898989e-02" itree="28">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.4290442466735840e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2435517907142639e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="4.0105009078979492e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7886505722999573e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="2.4587713181972504e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8517900705337524e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="5.7080364990234375e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9607014656066895e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0345480442047119e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.9078821241855621e-02" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="1.0223876237869263e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8634881377220154e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.5670718252658844e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="6.9925141810792485e-02" itree="29">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.4290442466735840e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1512399911880493e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.0478520202636719e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6679815649986267e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="2.5842325687408447e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7186645865440369e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="-1.6658134758472443e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7932109236717224e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0155955553054810e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4188472628593445e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-3.6464804410934448e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.8092047572135925e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.1634856462478638e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="7.9370983435147591e-02" itree="30">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.4290442466735840e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1357812285423279e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="4.0105009078979492e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6338269114494324e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-9.0192598104476929e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6917122602462769e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.1844750976562500e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1413345336914062e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.4592268466949463e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8860841989517212e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="5.8759185791015625e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5259451866149902e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.6066701710224152e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.5706733006440495e-02" itree="31">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.4290442466735840e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3195357918739319e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="4.0105009078979492e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8210471868515015e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="2.5842325687408447e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8790147900581360e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="-2.5905930995941162e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9300053715705872e-01" nType="-1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-3.5697323083877563e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4135168790817261e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2992874383926392e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.7166078090667725e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.9290498794341173e-02" itree="32">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.4290442466735840e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4513481855392456e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="4.0105009078979492e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9543091654777527e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="2.5842325687408447e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0122237205505371e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-2.5905930995941162e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0692629814147949e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1081275939941406e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0445930361747742e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-3.5697323083877563e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3553144335746765e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1603245735168457e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.7972736060619354e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.2866617719607961e-02" itree="33">
      <Node pos="s" depth="0" NCoef="0" IVar="-1" Cut="4.4290442466735840e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3429884314537048e-01" nType="-1"/>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.7504476473140366e-02" itree="34">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.4290442466735840e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4732949137687683e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.0478520202636719e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9519702792167664e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="2.5842325687408447e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9991935491561890e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="5.9852044677734375e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0674670934677124e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1117455959320068e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4093973040580750e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-3.6464804410934448e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1369650363922119e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.4046241343021393e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="7.6664768669473693e-02" itree="35">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.4290442466735840e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3736910820007324e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="2.5977518558502197e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8289230465888977e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="8.9402633905410767e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9082159996032715e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="-1.7650417983531952e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5511868000030518e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="2.8826898193359375e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7707659006118774e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4763331413269043e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6605354547500610e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="5" Cut="7.6532959938049316e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9528772830963135e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9405130147933960e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-5.9237694740295410e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.4240650832653046e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.3054503251798182e-02" itree="36">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.4290442466735840e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4814425706863403e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="4.0105009078979492e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9318298697471619e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="2.5842325687408447e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9844384193420410e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-2.5905930995941162e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0330609083175659e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0676131248474121e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2235473394393921e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-2.3564296960830688e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5325860977172852e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8979678153991699e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.1509912461042404e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.8930481374263763e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.8635920025624372e-02" itree="37">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.4290442466735840e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3831208348274231e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.0478520202636719e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8124518990516663e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="2.7514860630035400e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8573052883148193e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="2.6836068725585938e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9136853218078613e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2006392478942871e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8598691821098328e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="7.8135415911674500e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1671923398971558e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0228002071380615e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.3804017007350922e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.4324127137660980e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.7560395963304249e-02" itree="38">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.4290442466735840e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5184794068336487e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="2.5977518558502197e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9488773941993713e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-9.0192598104476929e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0287657976150513e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="1.8785266578197479e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4490846395492554e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="5.8320092773437500e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8694723844528198e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="5" Cut="7.6532959938049316e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9839998483657837e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6686329841613770e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-5.9237694740295410e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.5656703710556030e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.5132215193172844e-02" itree="39">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.4290442466735840e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5877212285995483e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="2.5977518558502197e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0128906965255737e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="3.4441049194335938e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0936704874038696e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="-6.0456740856170654e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4466301202774048e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-1.2320796251296997e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9196434020996094e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="5" Cut="7.6532959938049316e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9998758435249329e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5267983675003052e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-5.9237694740295410e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.6431921720504761e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="6.8397546749074653e-02" itree="40">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.4290442466735840e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6406850218772888e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="2.5977518558502197e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0595688819885254e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="-8.0181562900543213e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1406139135360718e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="-7.3338514566421509e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2335858345031738e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="7.0580065250396729e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3873211741447449e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.5389438867568970e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4704691171646118e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="5" Cut="7.6532959938049316e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0154940485954285e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3901356458663940e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="4.0363882446289062e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.7203064262866974e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="6.4267721503897854e-02" itree="41">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.4290442466735840e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5287361741065979e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="4.0105009078979492e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9248179793357849e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-7.5990694761276245e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9745896458625793e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="3.5159218311309814e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3020191192626953e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8811765909194946e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5869109034538269e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-6.9264817237854004e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7830215096473694e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.8537123501300812e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.5650954078244127e-02" itree="42">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.4290442466735840e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6281653642654419e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="4.0105009078979492e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0210231542587280e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="-1.2320796251296997e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0698649883270264e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="-9.6728301048278809e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1112103462219238e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5853081941604614e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.9527301192283630e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.4486213162092045e-02" itree="43">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.4290442466735840e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5396265387535095e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.0478520202636719e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9165049195289612e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="2.7514860630035400e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9596112966537476e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="2.6836068725585938e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0110763311386108e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9887596368789673e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9653324484825134e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="7.8135415911674500e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3140373229980469e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6228584051132202e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.7437601089477539e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.5810500085353851e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.6305889696912968e-02" itree="44">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.4290442466735840e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6430113911628723e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.0478520202636719e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0202101469039917e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="2.7514860630035400e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0632429122924805e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="2.6836068725585938e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1172870397567749e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="7.8135415911674500e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3188307285308838e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5130821466445923e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.8087367713451385e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.6411690413951874e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.6734945535214227e-02" itree="45">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.4290442466735840e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5499151945114136e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="4.0105009078979492e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9113568663597107e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="2.5842325687408447e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9565991759300232e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="1.6361483335494995e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9979588389396667e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9364485740661621e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9366068840026855e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-2.3564296960830688e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6740610003471375e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0116821527481079e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.1602203547954559e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.9751374423503876e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.2202707903828388e-02" itree="46">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.4290442466735840e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6496579051017761e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="4.0105009078979492e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0107824802398682e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="2.5842325687408447e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0557941198348999e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-1.0209190845489502e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1004940271377563e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1649528741836548e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2330756783485413e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-2.3564296960830688e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6548945307731628e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8991169929504395e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.2090189754962921e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.0502616465091705e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.1175924515813790e-02" itree="47">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.4290442466735840e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5596405863761902e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.0478520202636719e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9050936102867126e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="2.5842325687408447e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9448347091674805e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="5.9852044677734375e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9982377886772156e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0370663404464722e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4784415364265442e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-2.5219708681106567e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3735162019729614e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2582281827926636e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.2009347975254059e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.7268620431423187e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.6446688181477708e-02" itree="48">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.4290442466735840e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4799166917800903e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.0478520202636719e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8125794529914856e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="3.1496121883392334e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8499292135238647e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-1.0823190212249756e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8861813545227051e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3603734970092773e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8506411910057068e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.7282819151878357e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.7864832282066345e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.8485393147002916e-02" itree="49">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.4290442466735840e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5899701118469238e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.0478520202636719e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9232774972915649e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="3.1496121883392334e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9606120586395264e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-1.1183531284332275e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9968084692955017e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0397306680679321e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7600472569465637e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.8213945031166077e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.8556559085845947e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.8772686124615249e-02" itree="50">
      <Node pos="s" depth="0" NCoef="0" IVar="-1" Cut="4.4290442466735840e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5168536901473999e-01" nType="-1"/>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.0978649376536641e-02" itree="51">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.4290442466735840e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6130484342575073e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="4.0105009078979492e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9356073141098022e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="3.9803272485733032e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9756792187690735e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="5.9598608398437500e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0151777267456055e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0703507661819458e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="9.6874698996543884e-02" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8589578866958618e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.1982553601264954e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.0674109871372453e-02" itree="52">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.4290442466735840e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5346927642822266e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.0478520202636719e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8455271124839783e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="2.5842325687408447e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8798739910125732e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="3.3604908734560013e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9265241622924805e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0201058387756348e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3689078092575073e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-2.5219708681106567e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4755200147628784e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3269785642623901e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.2792527675628662e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.9445559382438660e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.9059384719371317e-02" itree="53">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.4290442466735840e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4761365652084351e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="4.0105009078979492e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7769618034362793e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-1.0613185912370682e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8138949275016785e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-3.6913669109344482e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8361748456954956e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4768228530883789e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7656241059303284e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9929327964782715e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.2256384789943695e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.1254586919176143e-02" itree="54">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.4290442466735840e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5752900838851929e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="2.5977518558502197e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8757022619247437e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="3.4537157416343689e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9354124069213867e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="2.8826910400390625e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1017308235168457e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1936696767807007e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9645683169364929e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="7.0106750726699829e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6934977173805237e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1328814029693604e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0342140197753906e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="5" Cut="7.6532959938049316e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2502835988998413e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3656983375549316e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-8.5063496953807771e-05" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.0341755449771881e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.5051091251105591e-02" itree="55">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.4290442466735840e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6339401602745056e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="2.5977518558502197e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9309408664703369e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="3.4537157416343689e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9915263056755066e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="2.0895254611968994e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2142584323883057e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2970302104949951e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.7368769645690918e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="3.0717706298828125e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6670618653297424e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="5" Cut="7.6532959938049316e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2669550180435181e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2380359172821045e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-8.5063496953807771e-05" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.1184910833835602e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.5118797197005239e-02" itree="56">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.4290442466735840e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6222484111785889e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="4.0105009078979492e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9109947681427002e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="-1.2320796251296997e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9485629796981812e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="-1.1192300319671631e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9830228090286255e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.8936374187469482e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9491590261459351e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7067461013793945e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.2374325990676880e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.3411861163371186e-02" itree="57">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.4290442466735840e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7077631950378418e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="4.0105009078979492e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9968433380126953e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="-1.2320796251296997e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0344002246856689e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="-1.1192300319671631e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0688117742538452e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7890347838401794e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.2990189492702484e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.4848490375190784e-02" itree="58">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.4290442466735840e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6397385001182556e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.0478520202636719e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9200087785720825e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="2.7514860630035400e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9533402919769287e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="2.6836068725585938e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9976423382759094e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6329795122146606e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9608057737350464e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="7.8135415911674500e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4274393320083618e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4124087095260620e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.0035688579082489e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.0253342390060425e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.7526764956775580e-02" itree="59">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.4290442466735840e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7210368514060974e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="4.0105009078979492e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0014048814773560e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-1.0613185912370682e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0379651784896851e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-1.0305613279342651e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0596493482589722e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1090133190155029e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2747712135314941e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2256588339805603e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.3342931270599365e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
  </Weights>
</MethodSetup>
