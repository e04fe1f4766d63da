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
    <BinaryTree type="DecisionTree" boostWeight="4.5910855539042128e-01" itree="0">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="1.2682582139968872e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3333334326744080e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="1.8329210281372070e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.5808435678482056e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-5.8176702260971069e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.0763113498687744e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="-8.0890423059463501e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.6581844091415405e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="3.9615802001953125e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5415040850639343e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4248273372650146e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.1319314837455750e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="2.5440511703491211e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.3950662314891815e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="2.2570154666900635e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8096871227025986e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.9669969305136044e-01" itree="1">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="1.2682582139968872e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3293974399566650e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="2" Cut="-8.0930179357528687e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9984006881713867e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="1.6679924726486206e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.5464346408843994e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="7.4144506454467773e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.8211882114410400e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8596469163894653e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="7.7527439594268799e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0696527957916260e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-4.7567707300186157e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0638540983200073e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8303972482681274e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2817557454109192e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="2.3351031541824341e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.8337615728378296e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="0" Cut="2.2570154666900635e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8985158801078796e-02" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="2.7034629136323929e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3463695645332336e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="1.7771766185760498e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3686142563819885e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4099053144454956e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.7624180912971497e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3355943858623505e-02" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="3.2478454113006592e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.4050690457224846e-02" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.4299464225091042e-01" itree="2">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="1.2682582139968872e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3516842126846313e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="2" Cut="-8.0930179357528687e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6669791936874390e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="4.8321196436882019e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.1253933906555176e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="1.3799777626991272e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.6916106939315796e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="7.6732552051544189e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3994673490524292e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8746286630630493e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0701654553413391e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="3.6243447875976562e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9849548935890198e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="1.2680691480636597e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0735380649566650e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="2.0506037771701813e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2353177666664124e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="0" Cut="2.2570154666900635e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9169566035270691e-02" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="9.2432862520217896e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3039239048957825e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-4.6932145953178406e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4656103849411011e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3295540809631348e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0589279532432556e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.3156957924365997e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="3.2478454113006592e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.0750142633914948e-02" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.8496547143896195e-01" itree="3">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.2977879047393799e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3655849099159241e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="2" Cut="-8.4536957740783691e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8152246475219727e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="1.3799777626991272e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.5982654094696045e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="5.3858232498168945e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.3129692077636719e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="3.8015121459960938e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9248760938644409e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6826736927032471e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6017447710037231e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="2.2395889759063721e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4850128889083862e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="3.8554161787033081e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8953068256378174e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1994806528091431e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.1021693050861359e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0932939648628235e-02" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="3.2785723209381104e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.6880910620093346e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.9342236064039462e-01" itree="4">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="1.2682582139968872e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2463842630386353e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="2" Cut="-8.0930179357528687e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8207041025161743e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="1.6306462883949280e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3828637599945068e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="4.9100163578987122e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.9270273447036743e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="4.0736886596679688e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5491927862167358e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5394458770751953e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0515214800834656e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="5" Cut="2.0396833121776581e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2520955204963684e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="1.1551099270582199e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8825666308403015e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0517042875289917e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1864851117134094e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="3.9251370239257812e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.7594915032386780e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="0" Cut="3.2457716464996338e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.8170319795608521e-02" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-2.9653573408722878e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.7835902571678162e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-1.2017776966094971e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4660372138023376e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4898538589477539e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1069305539131165e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="4.6113726496696472e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6490464359521866e-02" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="-9.8132288455963135e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.5913632065057755e-03" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.3224901263184328e-01" itree="5">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.2977879047393799e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3915331959724426e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="2" Cut="-8.4536957740783691e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3347021341323853e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="9.0098911523818970e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8611890077590942e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="5.2308952808380127e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.6202040910720825e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="-6.3091295957565308e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4082018733024597e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6783535480499268e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8797134160995483e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="2.8110164403915405e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3051007390022278e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="3.2785723209381104e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4981747865676880e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.3067000490778869e-01" itree="6">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="3.3273174762725830e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6619693040847778e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="2.1086320877075195e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3421694040298462e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="7.5002825260162354e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6935143470764160e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="-1.1278504133224487e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4840269088745117e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-1.2853161096572876e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2890134453773499e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.0089789628982544e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0471023321151733e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="2.9711568355560303e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.4207768440246582e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="-1.0411548614501953e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.3187359087169170e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.8981551450568174e-01" itree="7">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="3.3273174762725830e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6849823594093323e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="2.1375659108161926e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2267426252365112e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-1.1517632007598877e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5608612298965454e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="9.5396703481674194e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.3378368616104126e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="4.1722986102104187e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2246576547622681e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4032182693481445e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.5495195984840393e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="5.3698614239692688e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.6730777919292450e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="-1.0411548614501953e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.6552103683352470e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.7214253901625254e-01" itree="8">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="3.3273174762725830e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5196200013160706e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="2" Cut="-1.1517632007598877e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8680466413497925e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="1.0554387569427490e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.9563426971435547e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="1.2067866325378418e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.7828844785690308e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5120400190353394e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="3" Cut="3.4844666719436646e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5416980981826782e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="2.0868000388145447e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7719332575798035e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1422560214996338e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4680888056755066e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="2.7699475288391113e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.3257990777492523e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="-1.0411548614501953e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.9942933693528175e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.6436221988633723e-01" itree="9">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="3.3273174762725830e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4463876485824585e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="2" Cut="-1.1517632007598877e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6615603566169739e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="1.4181552827358246e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.8469729423522949e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="9.4914698600769043e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.7211304903030396e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="9.7197562456130981e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5938238501548767e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8296082019805908e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="3.4182012081146240e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3394508957862854e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="-1.0411548614501953e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.3600742220878601e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.3478427140221760e-01" itree="10">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="3.3273174762725830e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7834396958351135e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="2" Cut="-1.1517632007598877e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0248914957046509e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="1.0273402929306030e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.8893828392028809e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="5.6590557098388672e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="9.1765475273132324e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-8.7539339065551758e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0215103626251221e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3925083875656128e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4041702151298523e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="3.4182012081146240e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7466897964477539e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="2.5346531677246094e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8774471879005432e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0118446350097656e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.7609336972236633e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.2052259407937527e-02" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="-1.0411548614501953e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.7700021862983704e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.4474077122523363e-01" itree="11">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="3.3273174762725830e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6319348216056824e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="2" Cut="-1.1517632007598877e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7392597794532776e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="1.0273402929306030e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.7959954738616943e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="5.6590557098388672e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="9.0687960386276245e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="-5.1714575290679932e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0152012109756470e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1613800525665283e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6722075343132019e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="7.5251692533493042e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4537645578384399e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="-1.0411548614501953e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1570669263601303e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.2503847202430188e-01" itree="12">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="3.3273174762725830e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9289337396621704e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="2" Cut="-1.1517632007598877e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0511682033538818e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="9.2817610502243042e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.6868653297424316e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="1.2067866325378418e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.6146426200866699e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9157872796058655e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="3" Cut="7.5251692533493042e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8135143518447876e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-2.2457708418369293e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9308368563652039e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0794881582260132e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.3976394534111023e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.5533608384430408e-02" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="-1.0411548614501953e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6308962851762772e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.2816358815287504e-01" itree="13">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="3.3273174762725830e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7873914837837219e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="2" Cut="-1.1517632007598877e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7956135869026184e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="1.0273402929306030e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.6205974817276001e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="5.6590557098388672e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.9541417360305786e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-8.7539339065551758e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8939081430435181e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1474182605743408e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5301240682601929e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="3.4182012081146240e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5485457777976990e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="-1.0411548614501953e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0947001427412033e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.2019615304332135e-01" itree="14">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="3.3273174762725830e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0573042631149292e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="2.5015027523040771e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0754785537719727e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-1.1517632007598877e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2474391460418701e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="1.0147987306118011e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.7524912357330322e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="4.1722986102104187e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0296187400817871e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1453655958175659e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.9113959372043610e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="3.4508743286132812e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.9096171855926514e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="-1.0411548614501953e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6286888420581818e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0966352059458201e-01" itree="15">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.3568468093872070e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9092797040939331e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="2.1099734306335449e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7340735793113708e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-1.2269181013107300e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9429768323898315e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="1.0288552194833755e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.3486115932464600e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-1.7489826679229736e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7696164250373840e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="3.4232912063598633e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.0871265232563019e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="-4.0387806296348572e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.3654920272529125e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.1016253420828181e-01" itree="16">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.3568468093872070e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1505372524261475e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="2.1099734306335449e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9832618236541748e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-1.2269181013107300e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1911264657974243e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="1.0288552194833755e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.1918197870254517e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-1.7489826679229736e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0436109304428101e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1901423931121826e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.4231578409671783e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="3.4232912063598633e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.2740204632282257e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="-4.0387806296348572e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.5213483013212681e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0976887263556137e-01" itree="17">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.3568468093872070e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0094119310379028e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.4198954105377197e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7715973854064941e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-1.1226557493209839e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8770099878311157e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.4005929565429688e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7845791578292847e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.8815865516662598e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.5407189130783081e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-2.3582738637924194e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6809712052345276e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.8323110416531563e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="-4.0387806296348572e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.6955196857452393e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.3481260224754918e-01" itree="18">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.3568468093872070e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2392754554748535e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.4198954105377197e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0060981512069702e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="4.3198585510253906e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1112258434295654e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="-4.6361097693443298e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7067370414733887e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3938099145889282e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3310144543647766e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-1.3383234739303589e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5531663298606873e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.0329877138137817e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3781492114067078e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.0405581220984459e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="-9.2149090766906738e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.8885191529989243e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.1607876697696687e-01" itree="19">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.3568468093872070e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3696573376655579e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.4198954105377197e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1154297590255737e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-2.3007555305957794e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2166992425918579e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="8.6205905675888062e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3488808870315552e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6793594360351562e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4348117709159851e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="2.5994105264544487e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0476975440979004e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.3281997069716454e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="-4.0387806296348572e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.1552005782723427e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="9.8175037598111442e-02" itree="20">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.3568468093872070e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3149757385253906e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.4198954105377197e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0122308731079102e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="2.5346531677246094e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1061213016510010e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="2.7150092124938965e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2084040641784668e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3438609838485718e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3445128798484802e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.2751028835773468e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.6072928681969643e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="-4.0387806296348572e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.4140680208802223e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="7.9486990837864355e-02" itree="21">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.3568468093872070e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1810426115989685e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.4198954105377197e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8236879706382751e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-1.2297652959823608e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9096009135246277e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="7.9676739871501923e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3297697305679321e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="3.8826209306716919e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8056635260581970e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.8685353696346283e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="-9.2149090766906738e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.6564780622720718e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="7.6785245588158677e-02" itree="22">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.3568468093872070e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3608865141868591e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.5508875846862793e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0062656402587891e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="3.8826209306716919e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0869268178939819e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="-1.3383234739303589e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1907116174697876e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9424187541007996e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="-4.0387806296348572e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.8699450194835663e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="9.0524785350270282e-02" itree="23">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.3568468093872070e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2362391948699951e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.4198954105377197e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8374760150909424e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="2.5346531677246094e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9177676439285278e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.2564611816406250e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0022912025451660e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9005129337310791e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7259479761123657e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.5014796853065491e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0775746330618858e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="-4.0387806296348572e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0919138342142105e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="7.3791754322668004e-02" itree="24">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.3568468093872070e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3684235215187073e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.5508875846862793e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9624121189117432e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-1.2297652959823608e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0363081693649292e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="7.9676739871501923e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1970534324645996e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-1.3383234739303589e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9446123838424683e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3504108190536499e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8631224036216736e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="-4.0387806296348572e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3749815076589584e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="9.2528657395933481e-02" itree="25">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.3568468093872070e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5267888903617859e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.5508875846862793e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1209139823913574e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="2.5346531677246094e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1945167779922485e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="-1.0439279079437256e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2758729457855225e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4572886228561401e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0734818577766418e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.7861461043357849e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="-9.2149090766906738e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6240790039300919e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="7.3632657323031134e-02" itree="26">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.3568468093872070e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4165718555450439e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.5508875846862793e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9688148498535156e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-1.3383234739303589e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0372928380966187e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="-1.4789584875106812e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3891729116439819e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-3.5481554269790649e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9563834071159363e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1256114244461060e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4858176112174988e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="-4.0387806296348572e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9614956825971603e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="7.2761871211215509e-02" itree="27">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.3568468093872070e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3086254596710205e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.5508875846862793e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8255172371864319e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-1.3383234739303589e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8897337913513184e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="-1.4789584875106812e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2446441650390625e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="-6.1881470680236816e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8099860548973083e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0623089075088501e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9942881464958191e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="-4.0387806296348572e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2513303458690643e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="9.1113911537764325e-02" itree="28">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.3568468093872070e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2411407828330994e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="2.8110164403915405e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7296687960624695e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-9.5211362838745117e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8538038134574890e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="-1.0598591566085815e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8765333890914917e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2785178422927856e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.3667886853218079e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-6.2100058794021606e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6188080310821533e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="1.1507990360260010e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.3600879311561584e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="-4.0387806296348572e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5575730502605438e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="6.0097910380045229e-02" itree="29">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.3568468093872070e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3984043598175049e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="7.5251692533493042e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8840609192848206e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="4.1598582267761230e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9490278959274292e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-1.3062618970870972e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0298678874969482e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.6778215169906616e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9427223205566406e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.8625732660293579e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4892339259386063e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="-4.0387806296348572e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9707259982824326e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="6.3442061859978652e-02" itree="30">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.3568468093872070e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5384579896926880e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.5508875846862793e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0252181291580200e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="1.9846897572278976e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0854510068893433e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="3.4997985363006592e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1393854618072510e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1907360553741455e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.0588921010494232e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.0419049263000488e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="-4.0387806296348572e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2624132484197617e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.6847635376263896e-02" itree="31">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.3568468093872070e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4240590929985046e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="7.5251692533493042e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8806697130203247e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="4.1598582267761230e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9428606033325195e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-1.3062618970870972e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0227755308151245e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.4674159288406372e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9445870518684387e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.8734859824180603e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6331031471490860e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="-9.2149090766906738e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5878289043903351e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.7127882137977072e-02" itree="32">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.3568468093872070e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5568820834159851e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="7.5251692533493042e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0144082307815552e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="4.1598582267761230e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0765502452850342e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="-1.1612249612808228e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1561647653579712e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9912906885147095e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8374647498130798e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="-4.0387806296348572e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8954168111085892e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="6.6627611158770306e-02" itree="33">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.3568468093872070e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4540980458259583e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.4198954105377197e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8855865001678467e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="2.5346531677246094e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9446660280227661e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.1910574340820312e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0140219926834106e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8213573694229126e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8175302147865295e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.8888681530952454e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2364764958620071e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="1" Cut="-4.0387806296348572e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2204554677009583e-02" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1388925313949585e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.0924661889790390e-02" itree="34">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.3568468093872070e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5581620931625366e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.4198954105377197e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9898311495780945e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-1.2297652959823608e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0482332706451416e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="7.9676739871501923e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9546973705291748e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="-1.3516261577606201e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9704664945602417e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0324255228042603e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.6964190602302551e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5151792466640472e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="3" Cut="-9.2149090766906738e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1953395605087280e-02" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0412809848785400e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="6.0581185274576281e-02" itree="35">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.3568468093872070e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4598782062530518e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="7.5251692533493042e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8720425367355347e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-1.2297652959823608e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9278965592384338e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="8.4412032365798950e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8273270130157471e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.2403045892715454e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8793230056762695e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="4.3451089477539062e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8509323596954346e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0445359945297241e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1796889901161194e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4680211693048477e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="-9.2149090766906738e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1756778508424759e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.8757091351615255e-02" itree="36">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.3568468093872070e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3999958038330078e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="2.8110164403915405e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7920632362365723e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-1.2269181013107300e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8980459570884705e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="7.9676739871501923e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8371903896331787e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-1.4229706525802612e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8167482018470764e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="1.1507990360260010e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.6172551512718201e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="3" Cut="-9.2149090766906738e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5361633896827698e-02" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0654190778732300e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.8204524197423203e-02" itree="37">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.3568468093872070e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5310461521148682e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.4198954105377197e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9274960160255432e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="2.5346531677246094e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9806088209152222e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-9.6049016714096069e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0494712591171265e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8692878484725952e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8837956786155701e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9340264201164246e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9823250621557236e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="-4.0387806296348572e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5110743045806885e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="6.3480954001590192e-02" itree="38">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.3568468093872070e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6325480937957764e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.4198954105377197e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0262612104415894e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="-5.6769359111785889e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0788986682891846e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-7.2560781240463257e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3065931797027588e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5442991256713867e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9844521284103394e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-1.1939700841903687e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4721350073814392e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2652023732662201e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="1" Cut="-4.0387806296348572e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8744681775569916e-02" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1071369647979736e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="6.8619020932163044e-02" itree="39">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.3568468093872070e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7432157397270203e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.4198954105377197e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1381921768188477e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="2.5346531677246094e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1903647184371948e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="-1.0783088207244873e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2566349506378174e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3842574357986450e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2843469977378845e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1747674942016602e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5909864604473114e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="-9.2149090766906738e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8449229001998901e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.1882829350738763e-02" itree="40">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.3568468093872070e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6481734514236450e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="7.5251692533493042e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0195312500000000e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-1.5856308862566948e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0697356462478638e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="3.4997985363006592e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1193773746490479e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1660281419754028e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.2930833697319031e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.4144953489303589e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5186141282320023e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="3" Cut="-9.2149090766906738e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2956338524818420e-02" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1400285959243774e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.2127679871878066e-02" itree="41">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.3568468093872070e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5469108223915100e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="2.8110164403915405e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9013787508010864e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="-1.4229706525802612e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9987617135047913e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="9.3713756650686264e-03" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0516360998153687e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1170098781585693e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0388498306274414e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.5948250293731689e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="1.1507990360260010e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.8278207778930664e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="1" Cut="-4.0387806296348572e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2689324617385864e-02" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0407731533050537e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="8.1508491328076027e-02" itree="42">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.3568468093872070e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4563296437263489e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.2889032363891602e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7954642772674561e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="1.1102498322725296e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8458549380302429e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="1.2277453392744064e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2144968509674072e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1850464344024658e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6840676665306091e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="3.3493582153320312e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4803741574287415e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2995508909225464e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1121762990951538e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.1911973357200623e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="-9.2149090766906738e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2412222623825073e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.0045404396631223e-02" itree="43">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="6.4159064292907715e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5340466499328613e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="5.0843459367752075e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8089912533760071e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="3.4871454238891602e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8812705278396606e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-1.3383234739303589e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9382156133651733e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3722392320632935e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8475453257560730e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.4868477359414101e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="6.7158197001309886e-02" itree="44">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.3568468093872070e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6497982740402222e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.2889032363891602e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9829667806625366e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="1.1102498322725296e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0317585468292236e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="1.0006321594119072e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3942239284515381e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5678272247314453e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1181102991104126e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-4.1400262713432312e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6708720922470093e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.3362984359264374e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="3" Cut="-9.2149090766906738e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.8076511621475220e-02" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1317101716995239e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.1591191583034447e-02" itree="45">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.3568468093872070e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6703714132308960e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.2889032363891602e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9972453713417053e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="2.5346531677246094e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0441396236419678e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="-1.3725781440734863e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1067727804183960e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1535923480987549e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.4159800112247467e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="1" Cut="-4.0387806296348572e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.7676847577095032e-02" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0071245431900024e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.8626751121172084e-02" itree="46">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.3568468093872070e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5876762270927429e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="3.4844666719436646e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9024671316146851e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="-6.6258251667022705e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9800488352775574e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-8.0581688880920410e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1735025644302368e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2387001514434814e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9688833951950073e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="7.5063747167587280e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3944451212882996e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2882093191146851e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8430666923522949e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="1.1507990360260010e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9195317625999451e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="-4.0387806296348572e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.7422171831130981e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.9239436175369550e-02" itree="47">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="6.4159064292907715e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6765854954719543e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="5.0843459367752075e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9347600340843201e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="4.0243153572082520e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0054812431335449e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="3.4844666719436646e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0892645120620728e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1641762256622314e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1356549263000488e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="-5.9648323804140091e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.2301472723484039e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0977790355682373e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.6754239797592163e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.5375866822160477e-02" itree="48">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="6.4159064292907715e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5805642008781433e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="5.0843459367752075e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8276633024215698e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="4.0243153572082520e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8951324820518494e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="3.2889032363891602e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9752530455589294e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0120335817337036e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.7209854722023010e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-5.9648323804140091e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.2062659263610840e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.7584985122084618e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.9936095114031243e-02" itree="49">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="6.4159064292907715e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5094007253646851e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="5.0843459367752075e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7485238313674927e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="4.0243153572082520e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8136544227600098e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-1.1612249612808228e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8887801170349121e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2592178583145142e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8070797324180603e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="-5.9648323804140091e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.2676959633827209e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0631290674209595e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.8206676468253136e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.1683720819855589e-02" itree="50">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="6.4159064292907715e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6172553300857544e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="5.0843459367752075e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8564502596855164e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="4.0243153572082520e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9214944243431091e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="-6.4086294174194336e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9995490908622742e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1892352104187012e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4206458330154419e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-5.9648323804140091e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.2423085570335388e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.9121101126074791e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.6705761193043496e-02" itree="51">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="6.4159064292907715e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5676964521408081e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="5.0843459367752075e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7987082600593567e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-1.3299338817596436e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8613309860229492e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="-1.4721317291259766e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2463899850845337e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="3.9326596260070801e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7740888595581055e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.0114937797188759e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.1759831457359523e-02" itree="52">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="6.4159064292907715e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6758228540420532e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="5.0843459367752075e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9071678519248962e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="4.0243153572082520e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9697932600975037e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="3.4844666719436646e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0440871715545654e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1104480028152466e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2874041795730591e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="-5.9648323804140091e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.3304395377635956e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0531208515167236e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.1056450903415680e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.3841250727417956e-02" itree="53">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="6.4159064292907715e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5928603410720825e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="5.0843459367752075e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8156338930130005e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="4.0243153572082520e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8757556080818176e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="1.0195059701800346e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9472650885581970e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0084245204925537e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3304080367088318e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-5.9648323804140091e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.3079851269721985e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.1934689953923225e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.8596981112849394e-02" itree="54">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="6.4159064292907715e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5274645090103149e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="5.0843459367752075e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7434964776039124e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-1.3299338817596436e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8016500473022461e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="-1.4721317291259766e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0204192399978638e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="3.9326596260070801e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7220003604888916e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.2672571241855621e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.4298380658511929e-02" itree="55">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="6.4159064292907715e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6399423480033875e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="5.0843459367752075e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8563781380653381e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="2.7411360740661621e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9145594239234924e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="-1.3745948076248169e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0384068489074707e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-5.5030846595764160e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4906032681465149e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0107073783874512e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.3483406603336334e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.3774756118655205e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.4595958187333568e-02" itree="56">
      <Node pos="s" depth="0" NCoef="0" IVar="-1" Cut="6.4159064292907715e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5686256885528564e-01" nType="-1"/>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.4284253484442966e-02" itree="57">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="6.4159064292907715e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6545916795730591e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="5.0843459367752075e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8646119236946106e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="4.0243153572082520e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9208638072013855e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="3.4844666719436646e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9878761172294617e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0459659099578857e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4302920103073120e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="-5.9648323804140091e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.4017989635467529e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0209772586822510e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.5427328422665596e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.5565900757892165e-02" itree="58">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="6.4159064292907715e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5855233073234558e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="5.0843459367752075e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7890356183052063e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="4.0243153572082520e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8433923721313477e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="9.5886820554733276e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9083054065704346e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1282000541687012e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5073321461677551e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-5.9648323804140091e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.3820111155509949e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.6290882378816605e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.6131747685029784e-02" itree="59">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="6.4159064292907715e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5626753568649292e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="5.0843459367752075e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7608953714370728e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="2.4075280761718750e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8136845231056213e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-1.3299338817596436e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8746764659881592e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2258353233337402e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7939032316207886e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.2647218406200409e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.7482880279421806e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
  </Weights>
</MethodSetup>
