<?xml version="1.0"?>
<MethodSetup Method="BDT::BDT">
  <GeneralInfo>
    <Info name="TMVA Release" value="4.2.1 [262657]"/>
    <Info name="ROOT Release" value="6.38/04 [402948]"/>
    <Info name="Creator" value="tmvapy"/>
    <Info name="Training events" value="17108"/>
    <Info name="AnalysisType" value="Classification"/>
  </GeneralInfo>
  <Options>
    <Option name="V" modified="No">False</Option>
    <Option name="VerbosityLevel" modified="No">Default</Option>
    <Option name="VarTransform" modified="No">None</Option>
    <Option name="H" modified="No">False</Option>
    <Option name="CreateMVAPdfs" modified="No">False</Option>
    <Option name="IgnoreNegWeightsInTraining" modified="No">False</Option>
    <Option name="NTrees" modified="Yes">40</Option>
    <Option name="MaxDepth" modified="Yes">4</Option>
    <Option name="MinNodeSize" modified="Yes">0.5%</Option>
    <Option name="nCuts" modified="Yes">40</Option>
    <Option name="BoostType" modified="Yes">Grad</Option>
    <Option name="AdaBoostR2Loss" modified="No">quadratic</Option>
    <Option name="UseBaggedBoost" modified="Yes">True</Option>
    <Option name="Shrinkage" modified="Yes">2.500000e-01</Option>
    <Option name="AdaBoostBeta" modified="No">5.000000e-01</Option>
    <Option name="UseRandomisedTrees" modified="No">False</Option>
    <Option name="UseNvars" modified="No">3</Option>
    <Option name="UsePoissonNvars" modified="No">True</Option>
    <Option name="BaggedSampleFraction" modified="Yes">5.000000e-01</Option>
    <Option name="UseYesNoLeaf" modified="No">True</Option>
    <Option name="NegWeightTreatment" modified="No">pray</Option>
    <Option name="Css" modified="No">1.000000e+00</Option>
    <Option name="Cts_sb" modified="No">1.000000e+00</Option>
    <Option name="Ctb_ss" modified="No">1.000000e+00</Option>
    <Option name="Cbb" modified="No">1.000000e+00</Option>
    <Option name="NodePurityLimit" modified="No">5.000000e-01</Option>
    <Option name="SeparationType" modified="No">giniindex</Option>
    <Option name="RegressionLossFunctionBDTG" modified="No">huber</Option>
    <Option name="HuberQuantile" modified="No">7.000000e-01</Option>
    <Option name="DoBoostMonitor" modified="No">False</Option>
    <Option name="UseFisherCuts" modified="No">False</Option>
    <Option name="MinLinCorrForFisher" modified="No">8.000000e-01</Option>
    <Option name="UseExclusiveVars" modified="No">False</Option>
    <Option name="DoPreselection" modified="No">False</Option>
    <Option name="SigToBkgFraction" modified="No">1.000000e+00</Option>
    <Option name="PruneMethod" modified="No">nopruning</Option>
    <Option name="PruneStrength" modified="No">0.000000e+00</Option>
    <Option name="PruningValFraction" modified="No">5.000000e-01</Option>
    <Option name="SkipNormalization" modified="Yes">True</Option>
    <Option name="nEventsMin" modified="No">0</Option>
    <Option name="UseBaggedGrad" modified="No">False</Option>
    <Option name="GradBaggingFraction" modified="No">5.000000e-01</Option>
    <Option name="UseNTrainEvents" modified="No">0</Option>
    <Option name="NNodesMax" modified="No">0</Option>
  </Options>
  <Variables NVar="7">
    <Variable VarIndex="0" Expression="MRSW" Label="MRSW" Title="MRSW" Unit="" Internal="MRSW" Type="F" Min="-3.62407064e+00" Max="1.02504364e+02"/>
    <Variable VarIndex="1" Expression="MRSL" Label="MRSL" Title="MRSL" Unit="" Internal="MRSL" Type="F" Min="-3.59314060e+00" Max="2.46883640e+01"/>
    <Variable VarIndex="2" Expression="or(MRSWO,0)" Label="or(MRSWO,0)" Title="or(MRSWO,0)" Unit="" Internal="v2_or_MRSWO_0_" Type="F" Min="-2.18924356e+00" Max="1.88922501e+01"/>
    <Variable VarIndex="3" Expression="or(MRSLO,0)" Label="or(MRSLO,0)" Title="or(MRSLO,0)" Unit="" Internal="v3_or_MRSLO_0_" Type="F" Min="-2.74400878e+00" Max="4.69157934e+00"/>
    <Variable VarIndex="4" Expression="Xmax" Label="Xmax" Title="Xmax" Unit="" Internal="Xmax" Type="F" Min="1.34886114e-03" Max="3.93802588e+03"/>
    <Variable VarIndex="5" Expression="dE_E" Label="dE_E" Title="dE_E" Unit="" Internal="dE_E" Type="F" Min="1.19830693e-05" Max="1.42884243e+00"/>
    <Variable VarIndex="6" Expression="log_energy" Label="log_energy" Title="log_energy" Unit="" Internal="log_energy" Type="F" Min="-8.89785707e-01" Max="2.35322738e+00"/>
  </Variables>
  <Classes NClass="2">
    <Class Name="Signal" Index="0"/>
    <Class Name="Background" Index="1"/>
  </Classes>
  <Transformations NTransformations="0"/>
  <MVAPdfs/>
  <Weights NTrees="40" AnalysisType="1">
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="0">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="1.7099008560180664e+00" cType="1" res="-1.6866329312324524e-01" rms="4.7069382667541504e-01" purity="3.3133670687675476e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="1.4164123535156250e+00" cType="1" res="9.2769719660282135e-02" rms="4.9131840467453003e-01" purity="5.9276968240737915e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="6" Cut="-4.3602061271667480e-01" cType="1" res="1.6049771010875702e-01" rms="4.7354036569595337e-01" purity="6.6049766540527344e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.8014166259765625e+02" cType="1" res="-9.4986669719219208e-03" rms="4.9990975856781006e-01" purity="4.9050134420394897e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="7.9380981624126434e-02" rms="4.7412511706352234e-01" purity="6.5876191854476929e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.4928013086318970e-01" rms="4.0107578039169312e-01" purity="2.0143973827362061e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="2.2129690551757812e+02" cType="1" res="2.8966301679611206e-01" rms="4.0754795074462891e-01" purity="7.8966301679611206e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.8653513491153717e-01" rms="3.3289426565170288e-01" purity="1.2692974507808685e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.6236460208892822e-01" rms="3.8019856810569763e-01" purity="8.2472920417785645e-01" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="2" Cut="-8.4695988893508911e-01" cType="1" res="-3.5696598887443542e-01" rms="3.5010752081871033e-01" purity="1.4303401112556458e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="1.9552199840545654e+00" cType="1" res="-1.2294862419366837e-01" rms="4.8464795947074890e-01" purity="3.7705135345458984e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.1804882436990738e-01" rms="4.4074696302413940e-01" purity="7.3609763383865356e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.5281426906585693e-01" rms="3.9571607112884521e-01" purity="1.9437147676944733e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="2.7160513401031494e+00" cType="1" res="-4.2253115773200989e-01" rms="2.6733392477035522e-01" purity="7.7468842267990112e-02" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.7477376759052277e-01" rms="3.5751435160636902e-01" purity="1.5045244991779327e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.4263331294059753e-01" rms="1.2048364430665970e-01" purity="1.4733380638062954e-02" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="0" Cut="2.9135510921478271e+00" cType="1" res="-4.8622468113899231e-01" rms="1.1655715852975845e-01" purity="1.3775330968201160e-02" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-4.4199040532112122e-01" cType="1" res="-4.3492799997329712e-01" rms="2.4665287137031555e-01" purity="6.5072007477283478e-02" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="6" Cut="5.1448988914489746e-01" cType="1" res="-3.7209710478782654e-01" rms="3.3398163318634033e-01" purity="1.2790288031101227e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.0100384950637817e-01" rms="2.9730424284934998e-01" purity="9.7992308437824249e-02" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.2403374910354614e-01" rms="4.3412271142005920e-01" purity="2.5193250179290771e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="6" Cut="-3.9433073997497559e-01" cType="1" res="-4.7683158516883850e-01" rms="1.5043812990188599e-01" purity="2.3168407380580902e-02" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.4796153604984283e-01" rms="6.3720442354679108e-02" purity="4.0769162587821484e-03" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.2821360826492310e-01" rms="2.0414258539676666e-01" purity="4.3572783470153809e-02" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="6" Cut="9.3363910913467407e-01" cType="1" res="-4.9695923924446106e-01" rms="5.5059093981981277e-02" purity="3.0407498124986887e-03" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-5.9430992603302002e-01" cType="1" res="-4.9835410714149475e-01" rms="4.0536031126976013e-02" purity="1.6458786558359861e-03" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.4202591180801392e-01" rms="1.2527506053447723e-01" purity="1.5948185697197914e-02" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.4963514506816864e-01" rms="2.7003327384591103e-02" purity="7.2971219196915627e-04" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.2985237836837769e-01" rms="1.9665077328681946e-01" purity="4.0295235812664032e-02" nType="-99"/>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="1">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="1.8776998519897461e+00" cType="1" res="-1.2721696496009827e-01" rms="4.1225004196166992e-01" purity="3.3553218841552734e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-7.1513819694519043e-01" cType="1" res="4.9673888832330704e-02" rms="4.6112018823623657e-01" purity="5.7288300991058350e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="8.2962775230407715e-01" cType="1" res="2.5424799323081970e-01" rms="3.7662798166275024e-01" purity="8.1341117620468140e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="6" Cut="-5.7658708095550537e-01" cType="1" res="2.9629445075988770e-01" rms="3.3889195322990417e-01" purity="8.5843789577484131e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.8685778379440308e-02" rms="4.8241657018661499e-01" purity="5.5842965841293335e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.6687659919261932e-01" rms="3.0374133586883545e-01" purity="8.9559412002563477e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-5.0901544094085693e-01" cType="1" res="-5.7217692956328392e-03" rms="4.7987264394760132e-01" purity="5.3501439094543457e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="9.4511970877647400e-02" rms="4.2250904440879822e-01" purity="7.4883896112442017e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.6380241215229034e-02" rms="4.6027374267578125e-01" purity="3.2952427864074707e-01" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="0" Cut="7.9206949472427368e-01" cType="1" res="-4.5603130012750626e-02" rms="4.6586373448371887e-01" purity="4.6086108684539795e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="4.8181433105468750e+02" cType="1" res="1.5339116565883160e-02" rms="4.6573975682258606e-01" purity="5.2822947502136230e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="3.1468231230974197e-02" rms="4.6292319893836975e-01" purity="5.8137202262878418e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.5949553251266479e-01" rms="3.3768630027770996e-01" purity="1.5414194762706757e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-7.4827134609222412e-01" cType="1" res="-2.6653316617012024e-01" rms="3.9392083883285522e-01" purity="2.1663455665111542e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-4.6640727669000626e-03" rms="4.8510181903839111e-01" purity="5.1326662302017212e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.5626308321952820e-01" rms="3.6414143443107605e-01" purity="1.7371706664562225e-01" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="0" Cut="3.5340354442596436e+00" cType="1" res="-3.6926347017288208e-01" rms="1.0072119534015656e-01" purity="1.0755942203104496e-02" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-7.5230592489242554e-01" cType="1" res="-3.3915558457374573e-01" rms="2.0959779620170593e-01" purity="4.8017129302024841e-02" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.1424238979816437e-01" rms="3.7752407789230347e-01" purity="1.8117311596870422e-01" nType="-99"/>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-3.7010553479194641e-01" cType="1" res="-3.5983484983444214e-01" rms="1.5518863499164581e-01" purity="2.5152549147605896e-02" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.7228123545646667e-01" rms="2.4541407823562622e-01" purity="6.4946107566356659e-02" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.9797387719154358e-01" rms="8.6886689066886902e-02" purity="7.6273302547633648e-03" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="3" Cut="-9.6387034654617310e-01" cType="1" res="-3.7712064385414124e-01" rms="3.2082196325063705e-02" purity="1.0319597786292434e-03" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.9258923828601837e-01" rms="1.2426345795392990e-01" purity="1.5795297920703888e-02" nType="-99"/>
            <Node pos="r" depth="3" NCoef="0" IVar="6" Cut="6.9730418920516968e-01" cType="1" res="-3.7784785032272339e-01" rms="1.7676141113042831e-02" purity="3.0927866464480758e-04" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.0075422525405884e-01" rms="1.8126063048839569e-02" purity="3.2795139122754335e-04" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.0249095559120178e-01" rms="4.6224971301853657e-03" purity="0.0000000000000000e+00" nType="-99"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="2">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="1.5605310201644897e+00" cType="1" res="-9.0682610869407654e-02" rms="3.7261003255844116e-01" purity="3.4078186750411987e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="1.4133622646331787e+00" cType="1" res="6.1861976981163025e-02" rms="4.3220445513725281e-01" purity="6.0257530212402344e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-6.3863205909729004e-01" cType="1" res="1.1063379794359207e-01" rms="4.2542231082916260e-01" purity="6.7358368635177612e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="6" Cut="-5.3489178419113159e-01" cType="1" res="2.0644468069076538e-01" rms="3.6730489134788513e-01" purity="7.9841154813766479e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.6922967508435249e-02" rms="4.7119355201721191e-01" purity="4.6936705708503723e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.3838975131511688e-01" rms="3.1676793098449707e-01" purity="8.7086284160614014e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="3.4128555297851562e+02" cType="1" res="-3.0462123453617096e-02" rms="4.6411681175231934e-01" purity="4.8975592851638794e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="5.7811569422483444e-02" rms="4.5137146115303040e-01" purity="6.6956019401550293e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.0078970342874527e-01" rms="4.2278885841369629e-01" purity="2.8418630361557007e-01" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="2.5329267978668213e+00" cType="1" res="-2.4797220528125763e-01" rms="3.3562371134757996e-01" purity="1.5147833526134491e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="1.7803919315338135e-01" cType="1" res="-1.4038476347923279e-01" rms="4.3291580677032471e-01" purity="2.9251331090927124e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9661061540246010e-03" rms="4.5528417825698853e-01" purity="4.1388401389122009e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.6545458137989044e-01" rms="3.2391196489334106e-01" purity="1.1435768753290176e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="3.1870056152343750e+02" cType="1" res="-3.4145092964172363e-01" rms="1.6994275152683258e-01" purity="2.8938312083482742e-02" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.0486336946487427e-01" rms="6.4617000520229340e-02" purity="3.1994890887290239e-03" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.7109674215316772e-01" rms="2.0626677572727203e-01" purity="4.5620050281286240e-02" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="0" Cut="4.0255589485168457e+00" cType="1" res="-2.7773848176002502e-01" rms="1.2845471501350403e-01" purity="1.9760901108384132e-02" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="1.9838788509368896e+00" cType="1" res="-2.5260147452354431e-01" rms="2.2836996614933014e-01" purity="6.3864111900329590e-02" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-4.9465045332908630e-01" cType="1" res="-1.4781327545642853e-01" rms="3.9671483635902405e-01" purity="2.2841800749301910e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.0332019999623299e-02" rms="4.7054544091224670e-01" purity="4.2866322398185730e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.5031673014163971e-01" rms="2.7904221415519714e-01" purity="8.6050972342491150e-02" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="5.0326019525527954e-02" cType="1" res="-2.7532699704170227e-01" rms="1.6258452832698822e-01" purity="2.8177142143249512e-02" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.3737672567367554e-01" rms="2.5188952684402466e-01" purity="7.0925720036029816e-02" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.6687490046024323e-01" rms="1.4377547800540924e-01" purity="2.1893473342061043e-02" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="6.3471234130859375e+02" cType="1" res="-2.8854387998580933e-01" rms="2.8049768880009651e-02" purity="8.0270774196833372e-04" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="6" Cut="7.2852933406829834e-01" cType="1" res="-2.8931063413619995e-01" rms="1.5341429971158504e-03" purity="0.0000000000000000e+00" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.7583940923213959e-01" rms="8.8835548376664519e-04" purity="0.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.7655383050441742e-01" rms="4.0848087519407272e-03" purity="0.0000000000000000e+00" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.6647818684577942e-01" rms="1.2337762862443924e-01" purity="1.5795297920703888e-02" nType="-99"/>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="3">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="1.7421367168426514e+00" cType="1" res="-7.7166475355625153e-02" rms="3.4209322929382324e-01" purity="3.3099341392517090e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-4.6102237701416016e-01" cType="1" res="3.0504973605275154e-02" rms="4.1467604041099548e-01" purity="5.7757085561752319e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="6" Cut="-6.3433861732482910e-01" cType="1" res="1.1348317563533783e-01" rms="4.0027117729187012e-01" purity="7.1670001745223999e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.5784979248046875e+02" cType="1" res="-1.0557092726230621e-01" rms="4.4099596142768860e-01" purity="3.5279098153114319e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.3068187050521374e-02" rms="4.9231907725334167e-01" purity="5.7929927110671997e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.1044873297214508e-01" rms="3.6745372414588928e-01" purity="1.8063388764858246e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="3.6712673306465149e-01" cType="1" res="1.5958605706691742e-01" rms="3.7520921230316162e-01" purity="7.9328954219818115e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.0102712363004684e-01" rms="3.5766014456748962e-01" purity="8.1733614206314087e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.1992830038070679e-01" rms="4.7292262315750122e-01" purity="3.5052201151847839e-01" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="6" Cut="-1.3894793391227722e-01" cType="1" res="-1.1742100864648819e-01" rms="3.9840564131736755e-01" purity="3.2954424619674683e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="1.9006575012207031e+02" cType="1" res="-1.8515521287918091e-01" rms="3.6274269223213196e-01" purity="2.1712829172611237e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.1558490395545959e-01" rms="1.1489316076040268e-01" purity="0.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-8.6005054414272308e-02" rms="3.7744015455245972e-01" purity="2.4995690584182739e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="2.8956463932991028e-01" cType="1" res="2.8737502172589302e-02" rms="4.3132179975509644e-01" purity="5.7211816310882568e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="5.1564902067184448e-02" rms="4.1284716129302979e-01" purity="6.4637249708175659e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.4652809500694275e-01" rms="3.8600665330886841e-01" purity="2.4032585322856903e-01" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="3" Cut="-1.2942179441452026e+00" cType="1" res="-2.1572709083557129e-01" rms="1.1055868119001389e-01" purity="1.3676929287612438e-02" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-6.4935266971588135e-02" rms="3.4352105855941772e-01" purity="1.6196057200431824e-01" nType="-99"/>
          <Node pos="r" depth="2" NCoef="0" IVar="3" Cut="-8.6805033683776855e-01" cType="1" res="-2.1791835129261017e-01" rms="9.9872618913650513e-02" purity="1.0889610275626183e-02" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.2316054850816727e-01" rms="2.2853867709636688e-01" purity="6.2170010060071945e-02" nType="-99"/>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-3.3263066411018372e-01" cType="1" res="-2.1963852643966675e-01" rms="8.9403003454208374e-02" purity="8.5676200687885284e-03" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.4573012292385101e-01" rms="1.5266808867454529e-01" purity="2.5934694334864616e-02" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.5912462770938873e-01" rms="6.0837473720312119e-02" purity="3.7519864272326231e-03" nType="-99"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="4">
      <Node pos="s" depth="0" NCoef="0" IVar="2" Cut="-7.0497226715087891e-01" cType="1" res="-6.6682174801826477e-02" rms="3.2271254062652588e-01" purity="3.2767543196678162e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.0190809631347656e+02" cType="1" res="7.2807490825653076e-02" rms="3.6935177445411682e-01" purity="6.8136596679687500e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.9532571732997894e-01" rms="2.1140591800212860e-01" purity="4.3004162609577179e-02" nType="-99"/>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="5.7807214355468750e+02" cType="1" res="9.6231259405612946e-02" rms="3.6225086450576782e-01" purity="7.1714919805526733e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="1.2168546915054321e+00" cType="1" res="1.2227559834718704e-01" rms="3.5345709323883057e-01" purity="7.5927531719207764e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="9.1708242893218994e-02" rms="3.3604320883750916e-01" purity="8.2793110609054565e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-3.8861602544784546e-02" rms="4.0143987536430359e-01" purity="3.1946796178817749e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.9856557250022888e-01" rms="2.0829874277114868e-01" purity="3.2668940722942352e-02" nType="-99"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="0" Cut="9.0158867835998535e-01" cType="1" res="-1.2947738170623779e-01" rms="2.7732706069946289e-01" purity="1.6845166683197021e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-1.2054867297410965e-01" cType="1" res="-2.6202972978353500e-02" rms="4.2784661054611206e-01" purity="4.8127540946006775e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="4.4166323852539062e+02" cType="1" res="1.4782036654651165e-02" rms="4.4378709793090820e-01" purity="5.6127488613128662e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.7426341548562050e-02" rms="4.5248860120773315e-01" purity="6.3348197937011719e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.1901453137397766e-01" rms="3.0840772390365601e-01" purity="1.2375196814537048e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="9.6043184399604797e-02" cType="1" res="-2.1499295532703400e-01" rms="2.7508562803268433e-01" purity="1.1277236789464951e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-6.1120215803384781e-02" rms="4.1891130805015564e-01" purity="3.1643494963645935e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.6014239192008972e-01" rms="1.8796099722385406e-01" purity="4.1368246078491211e-02" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="6" Cut="1.2136869430541992e+00" cType="1" res="-1.7280894517898560e-01" rms="1.6131556034088135e-01" purity="3.7198014557361603e-02" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-5.6947320699691772e-01" cType="1" res="-1.7477676272392273e-01" rms="1.5523327887058258e-01" purity="3.3924054354429245e-02" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.1662966758012772e-01" rms="2.4607937037944794e-01" purity="1.0031237453222275e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.4768940210342407e-01" rms="1.1674229055643082e-01" purity="1.4987655915319920e-02" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-4.0454689413309097e-02" rms="3.5142052173614502e-01" purity="2.2498933970928192e-01" nType="-99"/>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="5">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="1.7495465278625488e+00" cType="1" res="-4.7195170074701309e-02" rms="3.1191128492355347e-01" purity="3.3501183986663818e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-3.4509807825088501e-01" cType="1" res="1.8831364810466766e-02" rms="3.9273381233215332e-01" purity="5.8601272106170654e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="6" Cut="-6.2903124094009399e-01" cType="1" res="5.7796940207481384e-02" rms="3.9271378517150879e-01" purity="6.8240904808044434e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.2227352905273438e+02" cType="1" res="-7.1425527334213257e-02" rms="4.4435790181159973e-01" purity="3.7554407119750977e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.6956468820571899e-02" rms="4.7593417763710022e-01" purity="6.1792755126953125e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-7.6108269393444061e-02" rms="4.1378560662269592e-01" purity="2.5314643979072571e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="2.1714767813682556e-01" cType="1" res="9.0744383633136749e-02" rms="3.7129351496696472e-01" purity="7.6064944267272949e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="7.8678518533706665e-02" rms="3.5089370608329773e-01" purity="8.1927484273910522e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-4.5583851635456085e-02" rms="4.1799458861351013e-01" purity="4.7748950123786926e-01" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="6" Cut="-3.3007806539535522e-01" cType="1" res="-1.0022244602441788e-01" rms="3.6806932091712952e-01" purity="2.9148733615875244e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="1.2786483764648438e-01" cType="1" res="-1.5553726255893707e-01" rms="3.2352495193481445e-01" purity="1.6048705577850342e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-6.5567716956138611e-02" rms="3.4740543365478516e-01" purity="2.1555291116237640e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.3926655054092407e-01" rms="2.8061050176620483e-01" purity="9.4803012907505035e-02" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-4.1558903455734253e-01" cType="1" res="-3.1661760061979294e-02" rms="4.0640586614608765e-01" purity="4.5385736227035522e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.5150747969746590e-02" rms="4.0204015374183655e-01" purity="5.7075798511505127e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.2883834540843964e-01" rms="3.5588961839675903e-01" purity="1.6788451373577118e-01" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="6" Cut="1.0946913957595825e+00" cType="1" res="-1.3194045424461365e-01" rms="1.0683827102184296e-01" purity="1.2851369567215443e-02" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="3.4082112312316895e+00" cType="1" res="-1.3431274890899658e-01" rms="9.5739200711250305e-02" purity="9.9128438159823418e-03" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="2.1118028163909912e+00" cType="1" res="-1.2489863485097885e-01" rms="1.9832786917686462e-01" purity="4.3074425309896469e-02" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-8.1731013953685760e-02" rms="2.9055413603782654e-01" purity="9.4520263373851776e-02" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.2824966013431549e-01" rms="1.4319014549255371e-01" purity="2.2008318454027176e-02" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-5.2379661798477173e-01" cType="1" res="-1.3691556453704834e-01" rms="2.8175860643386841e-02" purity="7.4432633118703961e-04" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.4465561509132385e-01" rms="4.9235235899686813e-02" purity="2.3225501645356417e-03" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.4417897164821625e-01" rms="1.9547350704669952e-02" purity="3.6860923864878714e-04" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.1249843053519726e-02" rms="3.5703244805335999e-01" purity="1.9245728850364685e-01" nType="-99"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="6">
      <Node pos="s" depth="0" NCoef="0" IVar="2" Cut="-6.7755317687988281e-01" cType="1" res="-3.3341974020004272e-02" rms="2.9771438241004944e-01" purity="3.3488231897354126e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="4.1356775164604187e-01" cType="1" res="5.5677324533462524e-02" rms="3.4158283472061157e-01" purity="6.8008154630661011e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="6" Cut="-3.7753486633300781e-01" cType="1" res="7.3603011667728424e-02" rms="3.3434665203094482e-01" purity="7.1251177787780762e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="4.4052511596679688e+02" cType="1" res="-2.5769505649805069e-02" rms="4.1911321878433228e-01" purity="5.1401966810226440e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.9790733233094215e-02" rms="4.2206639051437378e-01" purity="6.2134855985641479e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.3866001367568970e-01" rms="3.3870992064476013e-01" purity="1.4303401112556458e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="1.1140759289264679e-01" cType="1" res="1.2349616736173630e-01" rms="2.6883688569068909e-01" purity="8.1217116117477417e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.0840932279825211e-01" rms="2.5001281499862671e-01" purity="8.7568086385726929e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-8.3685494959354401e-02" rms="3.1601831316947937e-01" purity="2.1623337268829346e-01" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.9943176209926605e-01" rms="2.9305416345596313e-01" purity="5.7072460651397705e-02" nType="-99"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="4" Cut="3.5023345947265625e+02" cType="1" res="-7.6951242983341217e-02" rms="2.6289007067680359e-01" purity="1.6577412188053131e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="2.5830304622650146e+00" cType="1" res="-3.6444026976823807e-02" rms="3.0453604459762573e-01" purity="2.7590540051460266e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="2.4753585815429688e+02" cType="1" res="3.0412154272198677e-02" rms="4.1364997625350952e-01" purity="5.3771138191223145e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-8.7067537009716034e-02" rms="3.5444688796997070e-01" purity="2.4719105660915375e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="4.9482401460409164e-02" rms="4.1803848743438721e-01" purity="6.3555204868316650e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="2.5868541002273560e-01" cType="1" res="-1.0672095417976379e-01" rms="2.7041565626859665e-02" purity="7.0389016764238477e-04" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.3909323513507843e-01" rms="4.5708790421485901e-02" purity="2.0135003142058849e-03" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.3925674557685852e-01" rms="2.0780622959136963e-02" purity="4.2649291572161019e-04" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="-8.1475079059600830e-01" cType="1" res="-1.0981494188308716e-01" rms="2.1800917387008667e-01" purity="7.6424114406108856e-02" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.8302300572395325e-01" rms="2.9637938737869263e-01" purity="7.5879625976085663e-02" nType="-99"/>
            <Node pos="r" depth="3" NCoef="0" IVar="6" Cut="1.1397280693054199e+00" cType="1" res="-1.0308115184307098e-01" rms="2.1119080483913422e-01" purity="7.6450288295745850e-02" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.0509926825761795e-01" rms="2.0533786714076996e-01" purity="6.9834873080253601e-02" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="9.2470020055770874e-02" rms="3.6883547902107239e-01" purity="4.8337626457214355e-01" nType="-99"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="7">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="1.7421367168426514e+00" cType="1" res="-3.0548648908734322e-02" rms="2.9347154498100281e-01" purity="3.3484145998954773e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="1.9210011291503906e+02" cType="1" res="1.2410768307745457e-02" rms="3.7621051073074341e-01" purity="5.8868253231048584e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-3.5839360952377319e-01" cType="1" res="-2.3346088826656342e-01" rms="2.3555515706539154e-01" purity="6.5176665782928467e-02" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.7241214215755463e-01" rms="2.2555984556674957e-01" purity="5.1520459353923798e-02" nType="-99"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.1605176329612732e-01" rms="2.3083250224590302e-01" purity="9.0399421751499176e-02" nType="-99"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="4.6623483276367188e+02" cType="1" res="2.6484925299882889e-02" rms="3.7789070606231689e-01" purity="6.1864912509918213e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="5.6282526254653931e-01" cType="1" res="4.7518357634544373e-02" rms="3.8699430227279663e-01" purity="6.8242412805557251e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="4.9850095063447952e-02" rms="3.7402549386024475e-01" purity="7.5051057338714600e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.3799005895853043e-02" rms="4.1311156749725342e-01" purity="4.7126182913780212e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="6" Cut="-4.8536026477813721e-01" cType="1" res="-1.0455460101366043e-01" rms="2.8194430470466614e-01" purity="2.2132647037506104e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.2724323570728302e-01" rms="2.1633139252662659e-01" purity="4.7862146049737930e-02" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.4426771551370621e-02" rms="3.4390789270401001e-01" purity="4.8917150497436523e-01" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="4" Cut="3.5448144531250000e+02" cType="1" res="-8.5153155028820038e-02" rms="1.0183099657297134e-01" purity="1.2191105633974075e-02" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="8.1465020775794983e-02" cType="1" res="-7.9834505915641785e-02" rms="9.9274665117263794e-02" purity="1.2195707298815250e-02" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-7.5180955231189728e-02" rms="1.7768727242946625e-01" purity="4.4959906488656998e-02" nType="-99"/>
            <Node pos="r" depth="3" NCoef="0" IVar="6" Cut="3.1571364402770996e-01" cType="1" res="-8.4426335990428925e-02" rms="7.8736945986747742e-02" purity="6.9090463221073151e-03" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.2625108659267426e-01" rms="8.0023355782032013e-02" purity="7.3332102037966251e-03" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.3435779511928558e-01" rms="7.1605376899242401e-02" purity="5.2034999243915081e-03" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="-5.3472501039505005e-01" cType="1" res="-8.8505923748016357e-02" rms="1.0326932370662689e-01" purity="1.2188203632831573e-02" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-7.2475552558898926e-02" rms="2.0132169127464294e-01" purity="6.0935147106647491e-02" nType="-99"/>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="5.7851225137710571e-01" cType="1" res="-9.0134724974632263e-02" rms="9.4684906303882599e-02" purity="9.4973519444465637e-03" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.2547950446605682e-01" rms="1.4318199455738068e-01" purity="2.1653704345226288e-02" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.2871514260768890e-01" rms="7.8356347978115082e-02" purity="6.6107944585382938e-03" nType="-99"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="8">
      <Node pos="s" depth="0" NCoef="0" IVar="2" Cut="-8.8355183601379395e-01" cType="1" res="-2.4791121482849121e-02" rms="2.9340973496437073e-01" purity="3.3736523985862732e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="4.5888027954101562e+02" cType="1" res="6.1257634311914444e-02" rms="3.0965656042098999e-01" purity="7.7453827857971191e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="-1.5953940153121948e+00" cType="1" res="9.0278252959251404e-02" rms="2.9246491193771362e-01" purity="8.5568404197692871e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.0911408066749573e-01" rms="3.8429194688796997e-01" purity="4.2342934012413025e-01" nType="-99"/>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="3.5061496496200562e-01" cType="1" res="1.0179359465837479e-01" rms="2.8223541378974915e-01" purity="8.7483435869216919e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="9.7961209714412689e-02" rms="2.5939255952835083e-01" purity="9.0829795598983765e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="6.6204513423144817e-03" rms="3.6333629488945007e-01" purity="7.0466917753219604e-01" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="6" Cut="-1.1719315499067307e-01" cType="1" res="-6.1303135007619858e-02" rms="3.4788778424263000e-01" purity="4.3184104561805725e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.4805187284946442e-01" rms="3.7014621496200562e-01" purity="1.6623774170875549e-01" nType="-99"/>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-4.8935920000076294e-01" cType="1" res="3.0003670603036880e-02" rms="2.9933601617813110e-01" purity="6.2516659498214722e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.0733453184366226e-01" rms="1.9961982965469360e-01" purity="8.5394841432571411e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-8.1818945705890656e-02" rms="3.6259636282920837e-01" purity="2.6573187112808228e-01" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="1" Cut="6.5096843242645264e-01" cType="1" res="-4.3784081935882568e-02" rms="2.8623694181442261e-01" purity="2.4087098240852356e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="3.7811346435546875e+02" cType="1" res="-5.1722060889005661e-03" rms="3.6783334612846375e-01" purity="4.5237529277801514e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="1.1215887069702148e+00" cType="1" res="3.0873866751790047e-02" rms="3.8220572471618652e-01" purity="5.7870733737945557e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="3.8141649216413498e-02" rms="4.0680074691772461e-01" purity="7.3896557092666626e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-5.2232451736927032e-02" rms="2.9095104336738586e-01" purity="1.4402231574058533e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-7.2552067041397095e-01" cType="1" res="-8.0043591558933258e-02" rms="3.2342845201492310e-01" purity="1.8997070193290710e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.2303347140550613e-01" rms="4.1394418478012085e-01" purity="3.7725731730461121e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-5.3122151643037796e-02" rms="2.9514566063880920e-01" purity="1.4874884486198425e-01" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="6" Cut="-5.5221623182296753e-01" cType="1" res="-7.5937636196613312e-02" rms="1.8765187263488770e-01" purity="6.4743466675281525e-02" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="2.9538723754882812e+02" cType="1" res="-9.9610708653926849e-02" rms="2.5945463776588440e-01" purity="9.8347298800945282e-02" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.4786148071289062e-01" rms="2.7895629405975342e-01" purity="8.5156388580799103e-02" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-8.1322856247425079e-02" rms="2.5186809897422791e-01" purity="1.0151408612728119e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-2.9368796944618225e-01" cType="1" res="-7.0065230131149292e-02" rms="1.6454802453517914e-01" purity="5.6407604366540909e-02" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-4.6726915985345840e-02" rms="2.3023919761180878e-01" purity="1.5088784694671631e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.1920331418514252e-01" rms="1.4021892845630646e-01" purity="3.0680580064654350e-02" nType="-99"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="9">
      <Node pos="s" depth="0" NCoef="0" IVar="2" Cut="-6.4669525623321533e-01" cType="1" res="-2.6531016454100609e-02" rms="2.8695982694625854e-01" purity="3.2319214940071106e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="1.3799452209472656e+02" cType="1" res="2.1565906703472137e-02" rms="3.3427283167839050e-01" purity="6.6262084245681763e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.7084044218063354e-01" rms="1.8413749337196350e-01" purity="1.8894668668508530e-02" nType="-99"/>
          <Node pos="r" depth="2" NCoef="0" IVar="0" Cut="7.2759079933166504e-01" cType="1" res="3.3548071980476379e-02" rms="3.3511862158775330e-01" purity="6.9335889816284180e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="5.1454064941406250e+02" cType="1" res="5.8972109109163284e-02" rms="3.2795891165733337e-01" purity="7.8528851270675659e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="5.4802317172288895e-02" rms="3.2782655954360962e-01" purity="8.2316702604293823e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.4013571739196777e-02" rms="2.7953064441680908e-01" purity="1.7089410126209259e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="6" Cut="1.0550882667303085e-01" cType="1" res="-8.0884419381618500e-02" rms="3.4302821755409241e-01" purity="2.7958756685256958e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.1693588644266129e-01" rms="3.5876983404159546e-01" purity="2.2129361331462860e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-5.8442697627469897e-04" rms="2.9907122254371643e-01" purity="3.7340185046195984e-01" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="6" Cut="1.3487862348556519e+00" cType="1" res="-5.1344171166419983e-02" rms="2.5568202137947083e-01" purity="1.4808119833469391e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="3.3084945678710938e+02" cType="1" res="-5.3663320839405060e-02" rms="2.5322911143302917e-01" purity="1.4403180778026581e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="1.8826918303966522e-01" cType="1" res="-3.4953754395246506e-02" rms="2.9878956079483032e-01" purity="2.4943822622299194e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.9889049474149942e-03" rms="3.4386077523231506e-01" purity="3.7891498208045959e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-8.5464924573898315e-02" rms="2.4185881018638611e-01" purity="1.2065263092517853e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="-3.5008186101913452e-01" cType="1" res="-6.5137557685375214e-02" rms="2.1989649534225464e-01" purity="7.9388000071048737e-02" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-4.0392074733972549e-03" rms="3.8204988837242126e-01" purity="3.1459692120552063e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-8.9792884886264801e-02" rms="2.1009296178817749e-01" purity="6.9601513445377350e-02" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.1433711647987366e-01" rms="3.6407458782196045e-01" purity="4.9713513255119324e-01" nType="-99"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="10">
      <Node pos="s" depth="0" NCoef="0" IVar="3" Cut="-3.9294427633285522e-01" cType="1" res="-1.8102006986737251e-02" rms="2.9052621126174927e-01" purity="3.3301922678947449e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="1.4554262161254883e+00" cType="1" res="5.0672548823058605e-03" rms="3.3691135048866272e-01" purity="5.2219235897064209e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="1.9802928161621094e+02" cType="1" res="2.4283036589622498e-02" rms="3.7374198436737061e-01" purity="6.9302833080291748e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.1738166213035583e-01" rms="3.6374211311340332e-01" purity="1.6320167481899261e-01" nType="-99"/>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="2.8429635620117188e+02" cType="1" res="2.9530635103583336e-02" rms="3.7230929732322693e-01" purity="7.0509350299835205e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="8.0795012414455414e-02" rms="3.6269405484199524e-01" purity="8.3314263820648193e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="8.5323471575975418e-03" rms="3.7155848741531372e-01" purity="6.7912918329238892e-01" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="6" Cut="9.2104190587997437e-01" cType="1" res="-4.7882832586765289e-02" rms="1.9381637871265411e-01" purity="5.1444884389638901e-02" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-7.5990408658981323e-01" cType="1" res="-5.4831787943840027e-02" rms="1.8069219589233398e-01" purity="4.0997844189405441e-02" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.3075900077819824e-01" rms="3.9829027652740479e-01" purity="2.0862798392772675e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.2068374156951904e-02" rms="1.6028867661952972e-01" purity="3.2337032258510590e-02" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="7.8192338347434998e-02" rms="3.2417061924934387e-01" purity="2.2498933970928192e-01" nType="-99"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="1" Cut="3.2890936732292175e-01" cType="1" res="-4.5344896614551544e-02" rms="2.2093278169631958e-01" purity="1.1058564484119415e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-8.2752895355224609e-01" cType="1" res="-1.0325160622596741e-01" rms="3.6602798104286194e-01" purity="2.9881930351257324e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.9579799473285675e-01" rms="3.9114570617675781e-01" purity="2.9759901762008667e-01" nType="-99"/>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="3.9124589413404465e-02" cType="1" res="-4.2394313961267471e-02" rms="3.3569842576980591e-01" purity="2.9921570420265198e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.1023751646280289e-01" rms="3.0440869927406311e-01" purity="1.9437147676944733e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="3.6737307906150818e-02" rms="3.4084254503250122e-01" purity="3.9815166592597961e-01" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="3" Cut="4.9878075718879700e-02" cType="1" res="-4.1502770036458969e-02" rms="2.0717942714691162e-01" purity="9.8096281290054321e-02" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="2.3584823310375214e-01" cType="1" res="-2.2624300792813301e-02" rms="2.9061678051948547e-01" purity="2.0497192442417145e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.1685127392411232e-03" rms="3.2613673806190491e-01" purity="2.8408667445182800e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9222302436828613e-02" rms="2.0157100260257721e-01" purity="5.5708084255456924e-02" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="1.4051097631454468e+00" cType="1" res="-5.3788576275110245e-02" rms="1.2454016506671906e-01" purity="2.8543321415781975e-02" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.6424885094165802e-02" rms="2.7031114697456360e-01" purity="1.7369160056114197e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.0819184780120850e-01" rms="1.0506368428468704e-01" purity="1.7598785459995270e-02" nType="-99"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="11">
      <Node pos="s" depth="0" NCoef="0" IVar="1" Cut="9.5811432600021362e-01" cType="1" res="-1.3249935582280159e-02" rms="2.8554257750511169e-01" purity="3.3146166801452637e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="4.5687565207481384e-01" cType="1" res="8.5894223302602768e-03" rms="3.4078362584114075e-01" purity="5.3006464242935181e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="6" Cut="7.0953392982482910e-01" cType="1" res="1.7316192388534546e-02" rms="3.4591946005821228e-01" purity="5.6436020135879517e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="6" Cut="-6.7463988065719604e-01" cType="1" res="7.0164725184440613e-03" rms="3.5114040970802307e-01" purity="5.5004960298538208e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-6.1332684010267258e-02" rms="3.8343852758407593e-01" purity="2.3430146276950836e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.6621166840195656e-02" rms="3.4465149044990540e-01" purity="5.9294933080673218e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="2.2792294025421143e+00" cType="1" res="1.4409986138343811e-01" rms="2.3975457251071930e-01" purity="7.4051636457443237e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.3975575566291809e-01" rms="2.0828860998153687e-01" purity="9.2983460426330566e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="8.0224379897117615e-02" rms="3.0094394087791443e-01" purity="1.2375196814537048e-01" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="2" Cut="-3.2236593961715698e-01" cType="1" res="-1.1105296015739441e-01" rms="2.2896182537078857e-01" purity="5.9877954423427582e-02" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.6980384290218353e-01" rms="2.9818165302276611e-01" purity="8.0705963075160980e-02" nType="-99"/>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="-3.8456964492797852e-01" cType="1" res="-5.0446100533008575e-02" rms="1.4492452144622803e-01" purity="4.7594990581274033e-02" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.0163487866520882e-02" rms="1.7267462611198425e-01" purity="1.1879511922597885e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.4139938354492188e-01" rms="1.1904335767030716e-01" purity="6.5259416587650776e-03" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="0" Cut="-9.5963460206985474e-01" cType="1" res="-4.1700169444084167e-02" rms="1.8716737627983093e-01" purity="7.2740674018859863e-02" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-1.0212655067443848e+00" cType="1" res="-1.8106064200401306e-01" rms="4.1507470607757568e-01" purity="2.4043823778629303e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.3446883261203766e-01" rms="4.3701800704002380e-01" purity="2.3153141140937805e-01" nType="-99"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.7095305025577545e-02" rms="3.1948775053024292e-01" purity="2.4975496530532837e-01" nType="-99"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="3" Cut="2.9173216223716736e-01" cType="1" res="-3.7217393517494202e-02" rms="1.7312349379062653e-01" purity="6.7346379160881042e-02" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-1.1240196228027344e+00" cType="1" res="-2.3914063349366188e-02" rms="2.2310851514339447e-01" purity="1.2150409817695618e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.6161198914051056e-01" rms="2.7129146456718445e-01" purity="7.9018563032150269e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-4.6035017818212509e-02" rms="2.1828092634677887e-01" purity="1.0533407330513000e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="2.1877813339233398e+00" cType="1" res="-5.1075074821710587e-02" rms="9.4680421054363251e-02" purity="1.0931907221674919e-02" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.1032905429601669e-01" rms="1.7864742875099182e-01" purity="4.1094671934843063e-02" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.2931598722934723e-01" rms="1.8480403348803520e-02" purity="3.2833259319886565e-04" nType="-99"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="12">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.0428109169006348e+00" cType="1" res="-5.1996777765452862e-03" rms="2.7688211202621460e-01" purity="3.3499181270599365e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.1014060974121094e+02" cType="1" res="1.7704445868730545e-02" rms="3.5741406679153442e-01" purity="5.8095288276672363e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="1.0746688842773438e+00" cType="1" res="-1.1387618631124496e-01" rms="2.8171014785766602e-01" purity="1.1225497722625732e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-5.9623527526855469e-01" cType="1" res="-1.6529135406017303e-01" rms="3.6820274591445923e-01" purity="2.0312491059303284e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.1817938648164272e-02" rms="4.8022720217704773e-01" purity="4.1388401389122009e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.4424821734428406e-01" rms="2.7035817503929138e-01" purity="9.8562203347682953e-02" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.1694261431694031e-01" rms="9.6452966332435608e-02" purity="9.3274721875786781e-03" nType="-99"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="5" Cut="4.8880580067634583e-01" cType="1" res="2.6191066950559616e-02" rms="3.6010661721229553e-01" purity="6.1118274927139282e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="6" Cut="-4.5484113693237305e-01" cType="1" res="3.1576421111822128e-02" rms="3.6043363809585571e-01" purity="6.2603151798248291e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-4.0190634317696095e-03" rms="4.0968263149261475e-01" purity="4.4253951311111450e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="5.1348369568586349e-02" rms="3.1689983606338501e-01" purity="7.6010966300964355e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.1272948980331421e-01" rms="3.0023592710494995e-01" purity="1.2652362883090973e-01" nType="-99"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="1" Cut="2.4866967201232910e+00" cType="1" res="-3.5650789737701416e-02" rms="8.4418490529060364e-02" purity="7.9856729134917259e-03" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="2.7514903545379639e+00" cType="1" res="-4.0582712739706039e-02" rms="1.0591419786214828e-01" purity="1.2882769107818604e-02" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="1.5216776728630066e-01" cType="1" res="-1.4133294112980366e-02" rms="2.2979028522968292e-01" purity="6.6875755786895752e-02" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="4.8667285591363907e-02" rms="2.9653081297874451e-01" purity="1.1921033263206482e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-7.5234673917293549e-02" rms="1.7137396335601807e-01" purity="3.4868698567152023e-02" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-6.0726606845855713e-01" cType="1" res="-4.4085927307605743e-02" rms="7.4865706264972687e-02" purity="5.7314266450703144e-03" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.2742733955383301e-01" rms="6.8613350391387939e-02" purity="5.0185937434434891e-03" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.1669646203517914e-01" rms="7.5161397457122803e-02" purity="5.8140079490840435e-03" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="2.9005050659179688e+00" cType="1" res="-3.0507629737257957e-02" rms="5.2991464734077454e-02" purity="2.8788307681679726e-03" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-5.1991350948810577e-02" rms="1.5129412710666656e-01" purity="2.4316787719726562e-02" nType="-99"/>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-1.7591295763850212e-02" cType="1" res="-3.1921386718750000e-02" rms="2.8787847608327866e-02" purity="7.8983866842463613e-04" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.3038332760334015e-01" rms="5.7650497183203697e-03" purity="0.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.2564063072204590e-01" rms="3.0418327078223228e-02" purity="8.9683930855244398e-04" nType="-99"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="13">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.6564217805862427e-01" cType="1" res="-1.3140750117599964e-02" rms="2.8087440133094788e-01" purity="3.2995620369911194e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="4.6324709057807922e-01" cType="1" res="1.3857221230864525e-02" rms="3.5496014356613159e-01" purity="6.4958530664443970e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="6" Cut="-7.5475364923477173e-01" cType="1" res="2.3908341303467751e-02" rms="3.4571370482444763e-01" purity="6.5951240062713623e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.0864520072937012e-01" rms="3.3007526397705078e-01" purity="9.8654739558696747e-02" nType="-99"/>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="2.4331375956535339e-01" cType="1" res="3.0196914449334145e-02" rms="3.4487429261207581e-01" purity="6.8236196041107178e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="3.4445319324731827e-02" rms="3.4071949124336243e-01" purity="7.3341494798660278e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-3.3947318792343140e-02" rms="3.6104547977447510e-01" purity="3.6634981632232666e-01" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="2" Cut="-4.5719093084335327e-01" cType="1" res="-1.5429154038429260e-01" rms="4.5212584733963013e-01" purity="4.8351085186004639e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.6984735107421875e+02" cType="1" res="-2.3415398597717285e-01" rms="4.5226559042930603e-01" purity="4.9243330955505371e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.6559847593307495e-01" rms="4.8588672280311584e-01" purity="4.4814461469650269e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-5.2240975201129913e-02" rms="3.2024419307708740e-01" purity="5.7110840082168579e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="4.4047157280147076e-03" rms="4.0657946467399597e-01" purity="4.6550208330154419e-01" nType="-99"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="3" Cut="-1.3402826786041260e+00" cType="1" res="-3.2408457249403000e-02" rms="2.1066690981388092e-01" purity="1.0184574872255325e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.4332880079746246e-01" rms="2.5921377539634705e-01" purity="5.4716211557388306e-01" nType="-99"/>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="-8.6546576023101807e-01" cType="1" res="-3.4392632544040680e-02" rms="2.0922368764877319e-01" purity="9.6525579690933228e-02" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-4.7376787662506104e-01" cType="1" res="-9.0339951217174530e-02" rms="3.6288127303123474e-01" purity="2.5051125884056091e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="5.2648555487394333e-02" rms="3.3726730942726135e-01" purity="5.4844564199447632e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.3755562901496887e-01" rms="3.5736137628555298e-01" purity="1.3657407462596893e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="3.8130959868431091e-01" cType="1" res="-3.1564231961965561e-02" rms="1.9789929687976837e-01" purity="8.8740885257720947e-02" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.0027057325933129e-04" rms="3.0947476625442505e-01" purity="2.8157767653465271e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.0416866838932037e-01" rms="1.4892166852951050e-01" purity="3.2181397080421448e-02" nType="-99"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="14">
      <Node pos="s" depth="0" NCoef="0" IVar="3" Cut="-7.5273162126541138e-01" cType="1" res="-3.7186483386904001e-03" rms="2.7392616868019104e-01" purity="3.2964420318603516e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="3.5702627563476562e+02" cType="1" res="3.9583221077919006e-02" rms="2.7601781487464905e-01" purity="6.6887003183364868e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="2.6482799053192139e+00" cType="1" res="7.1159988641738892e-02" rms="2.5354933738708496e-01" purity="7.4796485900878906e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-8.4033411741256714e-01" cType="1" res="8.9315049350261688e-02" rms="2.6968166232109070e-01" purity="8.7768131494522095e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="5.5286154150962830e-02" rms="2.8728324174880981e-01" purity="8.6255234479904175e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.3251377642154694e-01" rms="2.1652565896511078e-01" purity="9.0708458423614502e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.1858321726322174e-01" rms="5.5370710790157318e-02" purity="3.1994890887290239e-03" nType="-99"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="6" Cut="-9.4764471054077148e-02" cType="1" res="3.5970855969935656e-03" rms="2.9549044370651245e-01" purity="5.7873040437698364e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="-7.0915305614471436e-01" cType="1" res="-7.9569280147552490e-02" rms="3.8275510072708130e-01" purity="4.5302182435989380e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.8099939823150635e-01" rms="4.2268908023834229e-01" purity="3.0657133460044861e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.0108774527907372e-02" rms="3.4160178899765015e-01" purity="5.1805198192596436e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="3.1129813194274902e+00" cType="1" res="6.2133893370628357e-02" rms="1.9328981637954712e-01" purity="6.6721063852310181e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.1030607670545578e-01" rms="1.9971108436584473e-01" purity="8.9405047893524170e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-7.3033004999160767e-02" rms="1.3769423961639404e-01" purity="2.4722186848521233e-02" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="1" Cut="-4.7572231292724609e-01" cType="1" res="-1.4315050095319748e-02" rms="2.7236542105674744e-01" purity="2.4663226306438446e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="3.0627706909179688e+02" cType="1" res="-7.3723822832107544e-02" rms="3.9956521987915039e-01" purity="3.9997699856758118e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="-8.1334275007247925e-01" cType="1" res="1.4221910387277603e-02" rms="3.8208153843879700e-01" purity="5.7615137100219727e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.1983505636453629e-01" rms="2.7778613567352295e-01" purity="5.7478779554367065e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.3910613730549812e-02" rms="4.0642732381820679e-01" purity="5.7671028375625610e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="6" Cut="-5.8827424049377441e-01" cType="1" res="-1.4655911922454834e-01" rms="3.9907374978065491e-01" purity="2.5407204031944275e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="7.4020614847540855e-03" rms="4.1461950540542603e-01" purity="3.2892620563507080e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.9004628062248230e-01" rms="3.5935574769973755e-01" purity="2.1001297235488892e-01" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="3.8419885253906250e+02" cType="1" res="-1.0874126106500626e-02" rms="2.6270958781242371e-01" purity="2.3775061964988708e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="2.5298338317871094e+02" cType="1" res="2.1700649522244930e-03" rms="2.9655113816261292e-01" purity="3.4253966808319092e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-8.4148399531841278e-02" rms="1.9758041203022003e-01" purity="8.7363839149475098e-02" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.2606223821640015e-02" rms="3.2969769835472107e-01" purity="4.5840287208557129e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-1.0239490270614624e+00" cType="1" res="-2.5878215208649635e-02" rms="2.1639209985733032e-01" purity="1.1721693724393845e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="4.1924782097339630e-02" rms="2.8413197398185730e-01" purity="6.1768794059753418e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-5.7612925767898560e-02" rms="2.1001349389553070e-01" purity="8.2336552441120148e-02" nType="-99"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="15">
      <Node pos="s" depth="0" NCoef="0" IVar="2" Cut="-8.2044607400894165e-01" cType="1" res="-4.7041387297213078e-03" rms="2.7428197860717773e-01" purity="3.2949596643447876e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="5.5049841308593750e+02" cType="1" res="2.8152985498309135e-02" rms="2.9096323251724243e-01" purity="7.5162750482559204e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="6" Cut="-6.3173276185989380e-01" cType="1" res="3.8572315126657486e-02" rms="2.8389859199523926e-01" purity="7.9531764984130859e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-1.0160619020462036e+00" cType="1" res="-1.0404247045516968e-01" rms="4.3963396549224854e-01" purity="3.7965032458305359e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.1648257970809937e-02" rms="3.8110080361366272e-01" purity="5.1198863983154297e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.0296617448329926e-01" rms="4.4970259070396423e-01" purity="3.2384544610977173e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="2.4151232910156250e+02" cType="1" res="5.1752869039773941e-02" rms="2.6101920008659363e-01" purity="8.3373391628265381e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-6.7752249538898468e-02" rms="2.8597277402877808e-01" purity="2.3887410759925842e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="6.1955142766237259e-02" rms="2.5842136144638062e-01" purity="8.6189186573028564e-01" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.2265523523092270e-01" rms="3.4476375579833984e-01" purity="1.3294905424118042e-01" nType="-99"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="4" Cut="2.8814950561523438e+02" cType="1" res="-1.3859341852366924e-02" rms="2.6873537898063660e-01" purity="2.1187452971935272e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="6" Cut="-5.6336653232574463e-01" cType="1" res="1.8379647284746170e-02" rms="2.3772378265857697e-01" purity="2.5450551509857178e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="1.9672935485839844e+02" cType="1" res="1.1665899306535721e-01" rms="3.2706052064895630e-01" purity="5.3831171989440918e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-3.7057194858789444e-02" rms="2.3508006334304810e-01" purity="1.0529845952987671e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.1535105109214783e-01" rms="3.4069603681564331e-01" purity="7.1347498893737793e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-6.5984898805618286e-01" cType="1" res="-1.9554682075977325e-03" rms="2.0895127952098846e-01" purity="1.9578276574611664e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.2676101922988892e-01" rms="1.3350117206573486e-01" purity="7.1674269437789917e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.7787778526544571e-02" rms="2.1212379634380341e-01" purity="1.4165788888931274e-01" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="-6.6568022966384888e-01" cType="1" res="-2.4454226717352867e-02" rms="2.7735620737075806e-01" purity="1.9786448776721954e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="6.4845390617847443e-02" cType="1" res="-9.6292719244956970e-02" rms="3.7040185928344727e-01" purity="3.3489120006561279e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.9282950460910797e-01" rms="4.3013951182365417e-01" purity="2.9759901762008667e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.6410480961203575e-02" rms="3.1678232550621033e-01" purity="3.5154983401298523e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="3.4952603280544281e-02" cType="1" res="-1.7894173040986061e-02" rms="2.6628634333610535e-01" purity="1.8535166978836060e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-5.9751536697149277e-02" rms="3.2394942641258240e-01" purity="2.1368785202503204e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.8768798559904099e-02" rms="2.5770708918571472e-01" purity="1.8181991577148438e-01" nType="-99"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="16">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="-3.8994200527667999e-02" cType="1" res="-5.5443523451685905e-03" rms="2.8018945455551147e-01" purity="3.2916972041130066e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="-1.0708440542221069e+00" cType="1" res="2.4570571258664131e-02" rms="3.4941998124122620e-01" purity="6.8239551782608032e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-1.0039744377136230e+00" cType="1" res="-1.4948019385337830e-01" rms="4.2557385563850403e-01" purity="6.6297328472137451e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="3.9069321006536484e-02" rms="2.5802510976791382e-01" purity="9.0376985073089600e-01" nType="-99"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.9242256283760071e-01" rms="4.8045778274536133e-01" purity="4.2186009883880615e-01" nType="-99"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="6" Cut="-3.4714734554290771e-01" cType="1" res="3.5411998629570007e-02" rms="3.4119439125061035e-01" purity="6.8360525369644165e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-4.2269369959831238e-01" cType="1" res="-8.2249585539102554e-03" rms="4.1163313388824463e-01" purity="5.1993179321289062e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.0933210849761963e-02" rms="4.1080537438392639e-01" purity="5.1311123371124268e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.7032559216022491e-01" rms="3.4890922904014587e-01" purity="6.0034638643264771e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-6.4385437965393066e-01" cType="1" res="8.4201604127883911e-02" rms="2.2937817871570587e-01" purity="8.6660534143447876e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="7.6255954802036285e-02" rms="2.1743807196617126e-01" purity="8.8275694847106934e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.5721750259399414e-01" rms="2.6065677404403687e-01" purity="7.6143813133239746e-01" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="3" Cut="-1.2720735073089600e+00" cType="1" res="-1.5348443761467934e-02" rms="2.5283268094062805e-01" purity="2.1417500078678131e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="6" Cut="1.0162339210510254e+00" cType="1" res="1.0504453629255295e-01" rms="2.6886126399040222e-01" purity="7.2270929813385010e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="5.9856187552213669e-02" rms="2.8260725736618042e-01" purity="5.7036483287811279e-01" nType="-99"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.9031079113483429e-01" rms="2.1693548560142517e-01" purity="9.3900209665298462e-01" nType="-99"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="3" Cut="-5.4474526643753052e-01" cType="1" res="-1.7583964392542839e-02" rms="2.5198206305503845e-01" purity="2.0473225414752960e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="2.8604168701171875e+02" cType="1" res="-3.1755228992551565e-03" rms="3.2399740815162659e-01" purity="4.3076103925704956e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="6.7988067865371704e-02" rms="3.3168709278106689e-01" purity="5.9405320882797241e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.8596529960632324e-02" rms="3.2061049342155457e-01" purity="4.0002104640007019e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="2.0486018061637878e-01" cType="1" res="-2.5075277313590050e-02" rms="2.0436418056488037e-01" purity="8.7214164435863495e-02" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-7.2780020534992218e-02" rms="3.6969551444053650e-01" purity="2.7080804109573364e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-5.0847783684730530e-02" rms="1.8255327641963959e-01" purity="7.1459934115409851e-02" nType="-99"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="17">
      <Node pos="s" depth="0" NCoef="0" IVar="5" Cut="1.3445116579532623e-01" cType="1" res="-5.6510237045586109e-03" rms="2.7413731813430786e-01" purity="3.3386155962944031e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="6" Cut="9.1249132156372070e-01" cType="1" res="1.2582695111632347e-02" rms="3.1029200553894043e-01" purity="4.9061238765716553e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="7.3399174213409424e-01" cType="1" res="9.7007853910326958e-03" rms="3.1173470616340637e-01" purity="4.8362109065055847e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="-1.2724123001098633e+00" cType="1" res="2.4014290422201157e-02" rms="3.3309683203697205e-01" purity="6.5589445829391479e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.0506011545658112e-01" rms="3.6723011732101440e-01" purity="5.5806124210357666e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.8846001252532005e-02" rms="3.2993295788764954e-01" purity="6.6082280874252319e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="6" Cut="4.3000704050064087e-01" cType="1" res="-1.5018785372376442e-02" rms="2.6911726593971252e-01" purity="1.8610328435897827e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.0261312602087855e-04" rms="2.5576061010360718e-01" purity="1.8146337568759918e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.6114610433578491e-01" rms="3.3453440666198730e-01" purity="2.2233660519123077e-01" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="2" Cut="-8.0502903461456299e-01" cType="1" res="1.3774627447128296e-01" rms="2.0317518711090088e-01" purity="7.9425013065338135e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.6812618076801300e-01" rms="1.2795732915401459e-01" purity="1.0000000000000000e+00" nType="-99"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.7918469011783600e-01" rms="2.5397953391075134e-01" purity="5.9724652767181396e-01" nType="-99"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="3" Cut="-1.1240322589874268e+00" cType="1" res="-2.0872471854090691e-02" rms="2.3875279724597931e-01" purity="2.0300641655921936e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="6" Cut="7.8928673267364502e-01" cType="1" res="7.6426759362220764e-02" rms="2.1659888327121735e-01" purity="6.5172445774078369e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.2963307090103626e-02" rms="1.9988109171390533e-01" purity="4.2342934012413025e-01" nType="-99"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.9873052835464478e-01" rms="2.0578043162822723e-01" purity="9.4981110095977783e-01" nType="-99"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="6" Cut="7.3561906814575195e-01" cType="1" res="-2.3840310052037239e-02" rms="2.3877400159835815e-01" purity="1.8931955099105835e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="-8.4736245870590210e-01" cType="1" res="-1.9797977060079575e-02" rms="2.3607093095779419e-01" purity="1.8498504161834717e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-6.5621674060821533e-02" rms="3.9370468258857727e-01" purity="4.2632117867469788e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-3.1663339585065842e-02" rms="2.2359099984169006e-01" purity="1.7146793007850647e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="2.3681920766830444e-01" cType="1" res="-6.8195082247257233e-02" rms="2.6258355379104614e-01" purity="2.3688031733036041e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="5.9276413172483444e-02" rms="1.8721258640289307e-01" purity="4.2682373523712158e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.3121545314788818e-01" rms="2.7597424387931824e-01" purity="1.5348070859909058e-01" nType="-99"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="18">
      <Node pos="s" depth="0" NCoef="0" IVar="2" Cut="-3.5578241944313049e-01" cType="1" res="-2.5115613825619221e-03" rms="2.7155646681785583e-01" purity="3.3598765730857849e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="5.9449392557144165e-01" cType="1" res="1.0919302701950073e-02" rms="3.2129272818565369e-01" purity="5.4940205812454224e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="-8.4433627128601074e-01" cType="1" res="2.7243422344326973e-02" rms="3.2972747087478638e-01" purity="6.9989174604415894e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="6" Cut="-4.7743070125579834e-01" cType="1" res="-5.6479468941688538e-02" rms="3.6142840981483459e-01" purity="5.3323131799697876e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-8.6431249976158142e-02" rms="3.9439234137535095e-01" purity="3.1375250220298767e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-8.5732452571392059e-03" rms="3.2477796077728271e-01" purity="7.0984697341918945e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="6" Cut="-7.0495456457138062e-01" cType="1" res="4.6767726540565491e-02" rms="3.1873947381973267e-01" purity="7.3875725269317627e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-4.6361465007066727e-02" rms="3.4505900740623474e-01" purity="1.8293996155261993e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="4.9873698502779007e-02" rms="3.1577646732330322e-01" purity="7.7466958761215210e-01" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="6" Cut="9.5229649543762207e-01" cType="1" res="-2.3240653797984123e-02" rms="3.0002260208129883e-01" purity="2.3448640108108521e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="-8.6576980352401733e-01" cType="1" res="-2.8791083022952080e-02" rms="3.0101904273033142e-01" purity="2.1534353494644165e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.3830538094043732e-01" rms="3.7292215228080750e-01" purity="3.1274902820587158e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.3831477388739586e-02" rms="2.9074853658676147e-01" purity="2.0649053156375885e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.3687743246555328e-01" rms="2.0823177695274353e-01" purity="8.0904662609100342e-01" nType="-99"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="6" Cut="-1.0301135480403900e-01" cType="1" res="-1.8148833885788918e-02" rms="1.9737866520881653e-01" purity="8.7513677775859833e-02" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="3.0410437011718750e+02" cType="1" res="-1.2109094299376011e-02" rms="2.1820159256458282e-01" purity="1.0804737359285355e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="4.6786025166511536e-01" cType="1" res="1.2590826954692602e-03" rms="2.2865794599056244e-01" purity="1.6721585392951965e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="5.6090310215950012e-02" rms="3.7101498246192932e-01" purity="5.4121720790863037e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-7.8492633998394012e-02" rms="1.3630189001560211e-01" purity="3.0052842572331429e-02" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="6.0875588096678257e-03" cType="1" res="-1.8807101994752884e-02" rms="2.1245330572128296e-01" purity="7.8401535749435425e-02" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="8.9192926883697510e-02" rms="3.8625332713127136e-01" purity="5.0417768955230713e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-5.2628844976425171e-02" rms="2.0145367085933685e-01" purity="6.2231089919805527e-02" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="0" Cut="1.8367533385753632e-01" cType="1" res="-2.8852658346295357e-02" rms="1.5311083197593689e-01" purity="5.1123179495334625e-02" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.5908693969249725e-02" rms="4.4839420914649963e-01" purity="4.3513742089271545e-01" nType="-99"/>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-5.5845219641923904e-02" cType="1" res="-2.3795811459422112e-02" rms="1.2287728488445282e-01" purity="3.4408159554004669e-02" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.0540513396263123e-02" rms="1.8604853749275208e-01" purity="6.9970190525054932e-02" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-6.7994244396686554e-02" rms="8.9959681034088135e-02" purity="2.2097373381257057e-02" nType="-99"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="19">
      <Node pos="s" depth="0" NCoef="0" IVar="3" Cut="-2.3217941820621490e-01" cType="1" res="-3.8704436738044024e-03" rms="2.7535226941108704e-01" purity="3.4567555785179138e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="-1.6118620634078979e+00" cType="1" res="6.3246805220842361e-03" rms="3.1980571150779724e-01" purity="5.0755351781845093e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.4247786998748779e-01" rms="4.0617430210113525e-01" purity="4.5028683543205261e-01" nType="-99"/>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="1.3831106567382812e+02" cType="1" res="8.8077839463949203e-03" rms="3.1762072443962097e-01" purity="5.0846683979034424e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.1890270560979843e-01" rms="2.1519443392753601e-01" purity="4.4133454561233521e-02" nType="-99"/>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="2.1866762638092041e+00" cType="1" res="1.2033553794026375e-02" rms="3.1991851329803467e-01" purity="5.2371531724929810e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.8668614327907562e-02" rms="3.5732421278953552e-01" purity="6.6609060764312744e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-8.8112734258174896e-02" rms="9.8537534475326538e-02" purity="1.0597703978419304e-02" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="2" Cut="-1.0234080553054810e+00" cType="1" res="-2.1450106054544449e-02" rms="1.7236755788326263e-01" purity="6.6546007990837097e-02" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="-3.8444945216178894e-01" cType="1" res="-9.7212381660938263e-02" rms="3.2881683111190796e-01" purity="2.3939321935176849e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.3508969545364380e-01" rms="4.6108821034431458e-01" purity="3.9725282788276672e-01" nType="-99"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-6.4901769161224365e-02" rms="2.2220347821712494e-01" purity="1.6356375813484192e-01" nType="-99"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="3.5023345947265625e+02" cType="1" res="-1.7826383933424950e-02" rms="1.6022652387619019e-01" purity="5.8278687298297882e-02" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="1.0713719129562378e+00" cType="1" res="-6.1301933601498604e-03" rms="1.5959933400154114e-01" purity="8.4572650492191315e-02" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="4.3907064944505692e-02" rms="3.0141758918762207e-01" purity="3.6196464300155640e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.2761805951595306e-01" rms="7.2513744235038757e-02" purity="3.1385442707687616e-03" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="2.7815246582031250e-01" cType="1" res="-2.6419350877404213e-02" rms="1.6014233231544495e-01" purity="3.8961023092269897e-02" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-8.6493581533432007e-02" rms="3.1485980749130249e-01" purity="1.8111355602741241e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-7.1687124669551849e-02" rms="1.2278907746076584e-01" purity="2.0180320367217064e-02" nType="-99"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="20">
      <Node pos="s" depth="0" NCoef="0" IVar="4" Cut="4.1493048095703125e+02" cType="1" res="-5.7877064682543278e-04" rms="2.7494812011718750e-01" purity="3.3860945701599121e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="1.7200239562988281e+02" cType="1" res="1.0007858276367188e-02" rms="2.9976227879524231e-01" purity="4.4111061096191406e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="8.0558431148529053e-01" cType="1" res="-2.8216110542416573e-02" rms="1.1024401336908340e-01" purity="1.1680316179990768e-02" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.0264154523611069e-01" rms="2.1852923929691315e-01" purity="4.9321383237838745e-02" nType="-99"/>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="5.1959637552499771e-02" cType="1" res="-1.2490558438003063e-02" rms="3.6743942648172379e-02" purity="1.4844184042885900e-03" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.1844213306903839e-01" rms="5.0890080630779266e-02" purity="2.2018502932041883e-03" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.1330860108137131e-01" rms="2.6231836527585983e-02" purity="1.1196131817996502e-03" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="0" Cut="4.1414246559143066e+00" cType="1" res="1.5685837715864182e-02" rms="3.1804189085960388e-01" purity="5.0490033626556396e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="3.8709047436714172e-01" cType="1" res="2.4008229374885559e-02" rms="3.5722354054450989e-01" purity="6.3913905620574951e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="9.0675521641969681e-03" rms="3.6552804708480835e-01" purity="7.1713149547576904e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="5.0565209239721298e-02" rms="3.3756780624389648e-01" purity="4.7818249464035034e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="1.8063929677009583e-01" cType="1" res="-1.5590854920446873e-02" rms="2.1892979741096497e-02" purity="4.1278093704022467e-04" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.2975087761878967e-01" rms="1.6893338412046432e-02" purity="0.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.2253894656896591e-01" rms="2.2263469174504280e-02" purity="4.9879483412951231e-04" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="0" Cut="-5.9533089399337769e-01" cType="1" res="-2.1348338574171066e-02" rms="2.1671886742115021e-01" purity="1.3751573860645294e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="-1.1505546048283577e-02" cType="1" res="-9.1949068009853363e-02" rms="3.2020136713981628e-01" purity="2.4323754012584686e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.3488396406173706e-01" rms="3.9546707272529602e-01" purity="3.6098870635032654e-01" nType="-99"/>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-4.3843036890029907e-01" cType="1" res="-3.0161298811435699e-02" rms="2.6207166910171509e-01" purity="2.0068708062171936e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.0048846900463104e-01" rms="2.5867101550102234e-01" purity="4.8907157778739929e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.1449476778507233e-02" rms="2.4947074055671692e-01" purity="6.9367252290248871e-02" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="7.2520679235458374e-01" cType="1" res="-1.5174347907304764e-02" rms="2.0404462516307831e-01" purity="1.2827043235301971e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="6" Cut="2.9131653904914856e-01" cType="1" res="-3.5457357764244080e-02" rms="2.7869600057601929e-01" purity="2.7990451455116272e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-6.5792605280876160e-02" rms="3.0286961793899536e-01" purity="2.2784009575843811e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.2988096103072166e-02" rms="1.9792141020298004e-01" purity="4.1291210055351257e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-7.3996591567993164e-01" cType="1" res="-4.4707846827805042e-03" rms="1.4928260445594788e-01" purity="4.8251487314701080e-02" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="5.7114217430353165e-02" rms="3.3103513717651367e-01" purity="3.6426714062690735e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-6.0661260038614273e-02" rms="1.1259237676858902e-01" purity="1.4704973436892033e-02" nType="-99"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="21">
      <Node pos="s" depth="0" NCoef="0" IVar="6" Cut="1.1999996900558472e+00" cType="1" res="-6.6616963595151901e-03" rms="2.7554270625114441e-01" purity="3.3734965324401855e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="2" Cut="-8.9501768350601196e-01" cType="1" res="-8.1878211349248886e-03" rms="2.7619454264640808e-01" purity="3.3254674077033997e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="6" Cut="-2.4106703698635101e-02" cType="1" res="1.4679527841508389e-02" rms="2.8101602196693420e-01" purity="7.8767311573028564e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="7.3403999209403992e-02" cType="1" res="-2.4243267253041267e-02" rms="3.4109103679656982e-01" purity="6.8943011760711670e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.1918874830007553e-01" rms="4.0195903182029724e-01" purity="6.5172445774078369e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="4.0062624961137772e-02" rms="2.7796655893325806e-01" purity="7.1476787328720093e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="6" Cut="8.1074666976928711e-01" cType="1" res="5.0694558769464493e-02" rms="2.0418134331703186e-01" purity="8.7857675552368164e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="9.9056415259838104e-02" rms="1.8185482919216156e-01" purity="8.9492207765579224e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-8.7673127651214600e-02" rms="3.0619966983795166e-01" purity="7.5163578987121582e-01" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="6" Cut="4.3480652570724487e-01" cType="1" res="-1.2922252528369427e-02" rms="2.7494820952415466e-01" purity="2.3831786215305328e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-6.0281461477279663e-01" cType="1" res="-6.7033143714070320e-03" rms="2.7696406841278076e-01" purity="2.4995876848697662e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.6131168007850647e-02" rms="3.6599829792976379e-01" purity="5.4529142379760742e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="9.1099384007975459e-04" rms="2.3961418867111206e-01" purity="1.5148459374904633e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="1.5747848749160767e+00" cType="1" res="-5.5581733584403992e-02" rms="2.5666993856430054e-01" purity="1.5846581757068634e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.0382737964391708e-01" rms="3.8550788164138794e-01" purity="4.0844321250915527e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-5.7315465062856674e-02" rms="1.1314360797405243e-01" purity="1.5200290828943253e-02" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="1" Cut="2.1620072424411774e-01" cType="1" res="8.8992215692996979e-02" rms="2.0996822416782379e-01" purity="6.3838434219360352e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.7985609173774719e-01" rms="1.9218489527702332e-01" purity="8.8892590999603271e-01" nType="-99"/>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.5374233014881611e-02" rms="2.1262297034263611e-01" purity="2.4580325186252594e-01" nType="-99"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="22">
      <Node pos="s" depth="0" NCoef="0" IVar="6" Cut="-3.3610054850578308e-01" cType="1" res="-3.2593247015029192e-03" rms="2.7170485258102417e-01" purity="3.3057621121406555e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="2" Cut="-7.7883988618850708e-01" cType="1" res="-1.4409353025257587e-02" rms="3.2115522027015686e-01" purity="2.8931412100791931e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="1.5901148319244385e-01" cType="1" res="-7.7461868524551392e-02" rms="4.0503743290901184e-01" purity="4.9585643410682678e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="6" Cut="-4.1592672467231750e-01" cType="1" res="-5.2492223680019379e-02" rms="4.0808710455894470e-01" purity="5.5477124452590942e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.8205875530838966e-02" rms="3.9631098508834839e-01" purity="5.2531230449676514e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.8755935132503510e-01" rms="4.3289005756378174e-01" purity="6.6934365034103394e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-6.2536460161209106e-01" cType="1" res="-1.7653013765811920e-01" rms="3.7673395872116089e-01" purity="2.6210880279541016e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.5613331794738770e-01" rms="5.0506871938705444e-01" purity="5.2256542444229126e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.5426933765411377e-01" rms="2.5232324004173279e-01" purity="1.0605151951313019e-01" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="-9.6414637565612793e-01" cType="1" res="-1.0309605859220028e-03" rms="2.9865261912345886e-01" purity="2.4549025297164917e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="-1.1906425952911377e+00" cType="1" res="1.1420272290706635e-01" rms="3.2711252570152283e-01" purity="5.5967783927917480e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.9480514526367188e-01" rms="2.8569653630256653e-01" purity="5.9724652767181396e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="3.0612543225288391e-02" rms="3.3641853928565979e-01" purity="5.3048008680343628e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="2.6704562377929688e+02" cType="1" res="-4.9062389880418777e-03" rms="2.9687181115150452e-01" purity="2.3492419719696045e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-7.1786202490329742e-02" rms="2.8285026550292969e-01" purity="2.0326602458953857e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="6.0916622169315815e-03" rms="2.9930406808853149e-01" purity="2.4244950711727142e-01" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="5" Cut="2.0732447504997253e-01" cType="1" res="5.6831641122698784e-03" rms="2.2389963269233704e-01" purity="3.6366903781890869e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="2.8232495784759521e+00" cType="1" res="2.1296249702572823e-02" rms="2.4782948195934296e-01" purity="5.3923016786575317e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="-6.7285251617431641e-01" cType="1" res="3.6183863878250122e-02" rms="2.9646998643875122e-01" purity="7.9519546031951904e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.8461873531341553e-02" rms="3.0681133270263672e-01" purity="7.7406853437423706e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="6.0032177716493607e-02" rms="2.9226925969123840e-01" purity="8.0019032955169678e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-7.1463984251022339e-01" cType="1" res="-9.7651528194546700e-03" rms="6.8956330418586731e-02" purity="5.1861293613910675e-03" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="3.8964744657278061e-02" rms="1.5728192031383514e-01" purity="2.8874006122350693e-02" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.1266123503446579e-01" rms="4.1305366903543472e-02" purity="1.6269186744466424e-03" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="2" Cut="-1.2113800048828125e+00" cType="1" res="-1.6255402937531471e-02" rms="1.8288089334964752e-01" purity="1.1698104441165924e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.4639785885810852e-01" rms="3.4587046504020691e-01" purity="2.4580325186252594e-01" nType="-99"/>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="3.2547747802734375e+02" cType="1" res="-1.2231501750648022e-02" rms="1.7466802895069122e-01" purity="1.1351548880338669e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.4801559746265411e-02" rms="1.6734819114208221e-01" purity="1.5743876993656158e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-7.1659952402114868e-02" rms="1.7747303843498230e-01" purity="8.8678985834121704e-02" nType="-99"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="23">
      <Node pos="s" depth="0" NCoef="0" IVar="1" Cut="-8.3389884233474731e-01" cType="1" res="-5.1417890936136246e-03" rms="2.7305328845977783e-01" purity="3.2614469528198242e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="6" Cut="-1.0260321944952011e-01" cType="1" res="-5.2599515765905380e-02" rms="3.6844348907470703e-01" purity="4.9740970134735107e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-7.9383963346481323e-01" cType="1" res="1.1425732634961605e-02" rms="3.9238196611404419e-01" purity="5.4437780380249023e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-8.6159235239028931e-01" cType="1" res="3.9898894727230072e-02" rms="3.6131891608238220e-01" purity="5.9217208623886108e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.7781503498554230e-02" rms="3.5321933031082153e-01" purity="5.2141290903091431e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.6297578811645508e-01" rms="3.2974806427955627e-01" purity="7.9958838224411011e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="2.8166799926757812e+02" cType="1" res="-6.0008045285940170e-02" rms="4.5339140295982361e-01" purity="4.2447078227996826e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.1173800379037857e-01" rms="5.2192538976669312e-01" purity="5.3048008680343628e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.7994251102209091e-02" rms="3.6357030272483826e-01" purity="3.2790428400039673e-01" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="6" Cut="7.7936261892318726e-02" cType="1" res="-9.9780119955539703e-02" rms="3.4217327833175659e-01" purity="4.6279859542846680e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-3.0389970541000366e-01" rms="4.4527679681777954e-01" purity="3.3901152014732361e-01" nType="-99"/>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="-1.6132535934448242e+00" cType="1" res="-5.7251963764429092e-02" rms="2.9714098572731018e-01" purity="4.9240738153457642e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.8485678732395172e-01" rms="3.6819341778755188e-01" purity="3.2008153200149536e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.8002487495541573e-02" rms="2.6307436823844910e-01" purity="5.4109525680541992e-01" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="4" Cut="4.1846469116210938e+02" cType="1" res="-4.9128592945635319e-04" rms="2.6137971878051758e-01" purity="3.0936199426651001e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="-1.0320978611707687e-01" cType="1" res="1.0564174503087997e-02" rms="2.8764873743057251e-01" purity="4.0955880284309387e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="2.4439720436930656e-02" cType="1" res="5.2347589284181595e-02" rms="3.2426157593727112e-01" purity="7.9396504163742065e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-5.5275078862905502e-02" rms="4.4193312525749207e-01" purity="6.3275778293609619e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="6.7223511636257172e-02" rms="3.0065724253654480e-01" purity="8.1663823127746582e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="6" Cut="-6.6759675741195679e-01" cType="1" res="-3.8448239210993052e-03" rms="2.7240812778472900e-01" purity="2.7699640393257141e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-4.3115381151437759e-02" rms="3.8999164104461670e-01" purity="2.5250715017318726e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="7.7603233512490988e-04" rms="2.5969359278678894e-01" purity="2.7904790639877319e-01" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="0" Cut="1.2837010622024536e+00" cType="1" res="-2.1253896877169609e-02" rms="2.0142692327499390e-01" purity="1.2118828296661377e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-6.3938045501708984e-01" cType="1" res="-4.5822516083717346e-02" rms="3.0356100201606750e-01" purity="3.0441036820411682e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-6.8757325410842896e-02" rms="3.1486779451370239e-01" purity="4.1506496071815491e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-6.3306181691586971e-03" rms="2.7864277362823486e-01" purity="1.1779700964689255e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-7.6173007488250732e-01" cType="1" res="-7.1179028600454330e-03" rms="1.0173608362674713e-01" purity="1.5768166631460190e-02" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="8.5108071565628052e-02" rms="2.3909054696559906e-01" purity="1.3845784962177277e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-7.8252926468849182e-02" rms="8.5730329155921936e-02" purity="8.2391630858182907e-03" nType="-99"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="24">
      <Node pos="s" depth="0" NCoef="0" IVar="6" Cut="-4.8938706517219543e-01" cType="1" res="-5.8883586898446083e-03" rms="2.7120760083198547e-01" purity="3.2694876194000244e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="8.4390848875045776e-02" cType="1" res="-2.4052452296018600e-02" rms="3.3796548843383789e-01" purity="2.7752712368965149e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-6.4203983545303345e-01" cType="1" res="-5.8330118656158447e-02" rms="3.7983167171478271e-01" purity="3.0065962672233582e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="6.2998533248901367e-01" cType="1" res="-1.4300881326198578e-01" rms="4.4936856627464294e-01" purity="3.9381271600723267e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.4366927742958069e-01" rms="4.8532763123512268e-01" purity="4.6118819713592529e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.5511922314763069e-02" rms="3.3579424023628235e-01" purity="2.5386187434196472e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="2.2649291902780533e-02" cType="1" res="-3.2566174864768982e-02" rms="3.5197058320045471e-01" purity="2.7231729030609131e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="4.8505708575248718e-02" rms="3.6016902327537537e-01" purity="3.1494969129562378e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-5.2182368934154510e-02" rms="3.4577772021293640e-01" purity="2.5957798957824707e-01" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="3" Cut="-8.0766910314559937e-01" cType="1" res="3.3887024037539959e-03" rms="2.9743775725364685e-01" purity="2.5900828838348389e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.9583915174007416e-01" rms="2.7308076620101929e-01" purity="7.0798128843307495e-01" nType="-99"/>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-4.9515876173973083e-01" cType="1" res="-6.2036653980612755e-03" rms="2.9480019211769104e-01" purity="2.3918212950229645e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.2518126294016838e-02" rms="3.3476948738098145e-01" purity="4.1046804189682007e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-4.1772719472646713e-02" rms="2.6751095056533813e-01" purity="1.4091284573078156e-01" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="1" Cut="-6.1232399940490723e-01" cType="1" res="1.9970308057963848e-03" rms="2.3599527776241302e-01" purity="3.4840369224548340e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-7.0081013441085815e-01" cType="1" res="-3.1248351559042931e-02" rms="3.3104285597801208e-01" purity="5.8081382513046265e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="-1.0093427896499634e+00" cType="1" res="-1.4600482769310474e-02" rms="3.1003546714782715e-01" purity="6.0699683427810669e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-8.0836765468120575e-02" rms="3.4648761153221130e-01" purity="5.0162953138351440e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="6.8105496466159821e-02" rms="2.4950115382671356e-01" purity="7.2510862350463867e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.4884325861930847e-01" rms="4.5671629905700684e-01" purity="3.3632618188858032e-01" nType="-99"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="3" Cut="-3.2688105106353760e-01" cType="1" res="7.0267836563289165e-03" rms="2.1759434044361115e-01" purity="3.1324195861816406e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="1.0040031671524048e+00" cType="1" res="2.5025509297847748e-02" rms="2.4932174384593964e-01" purity="5.5292910337448120e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="5.4981622844934464e-02" rms="2.6333680748939514e-01" purity="8.6988621950149536e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.0711037553846836e-02" rms="2.2447769343852997e-01" purity="9.8161168396472931e-02" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-9.7715538740158081e-01" cType="1" res="-9.8796319216489792e-03" rms="1.8122410774230957e-01" purity="8.8100917637348175e-02" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.3275971710681915e-02" rms="3.5228183865547180e-01" purity="4.3889373540878296e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.9457641988992691e-02" rms="1.6583253443241119e-01" purity="6.9115668535232544e-02" nType="-99"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="25">
      <Node pos="s" depth="0" NCoef="0" IVar="3" Cut="-7.9178464412689209e-01" cType="1" res="5.2838586270809174e-03" rms="2.6827588677406311e-01" purity="3.5157069563865662e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="-1.1192452907562256e+00" cType="1" res="4.0151830762624741e-02" rms="2.5463062524795532e-01" purity="6.9376575946807861e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.6030542552471161e-01" rms="2.9399734735488892e-01" purity="9.4053882360458374e-01" nType="-99"/>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="2.6011547851562500e+02" cType="1" res="3.5619575530290604e-02" rms="2.5192204117774963e-01" purity="6.8474256992340088e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="2.4102857971191406e+02" cType="1" res="-3.9474312216043472e-02" rms="2.9503789544105530e-01" purity="4.8672002553939819e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="8.1998527050018311e-02" rms="1.8955844640731812e-01" purity="4.4088187813758850e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.1532663553953171e-01" rms="3.5106456279754639e-01" purity="5.3729826211929321e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="3.3672609925270081e-01" cType="1" res="4.2951643466949463e-02" rms="2.4608492851257324e-01" purity="7.0407718420028687e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="7.5062133371829987e-02" rms="2.4181932210922241e-01" purity="7.1889555454254150e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.5815636217594147e-02" rms="2.9034167528152466e-01" purity="4.6185642480850220e-01" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="6" Cut="6.4941036701202393e-01" cType="1" res="-2.2181123495101929e-03" rms="2.7053514122962952e-01" purity="2.7794620394706726e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-8.0574464797973633e-01" cType="1" res="-5.2769295871257782e-03" rms="2.7557045221328735e-01" purity="2.7431306242942810e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.8726855468750000e+02" cType="1" res="-3.4433137625455856e-02" rms="3.5005173087120056e-01" purity="6.1039179563522339e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-7.6704114675521851e-02" rms="3.8247141242027283e-01" purity="6.6695541143417358e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="3.6534287035465240e-02" rms="2.6859334111213684e-01" purity="5.0686347484588623e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="-1.9442293047904968e-01" cType="1" res="2.0882515236735344e-03" rms="2.5278279185295105e-01" purity="1.8941584229469299e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="4.4266473501920700e-02" rms="3.5659593343734741e-01" purity="5.6837290525436401e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-7.2440952062606812e-03" rms="2.3769280314445496e-01" purity="1.4704960584640503e-01" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="2" Cut="-4.1901710629463196e-01" cType="1" res="3.5356741398572922e-02" rms="1.9463674724102020e-01" purity="3.2257607579231262e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.2994747924804688e+02" cType="1" res="9.8507300019264221e-02" rms="2.3494024574756622e-01" purity="7.1711999177932739e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.8742811679840088e-01" rms="1.7473521828651428e-01" purity="8.9444530010223389e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="7.9005971550941467e-02" rms="2.4632620811462402e-01" purity="6.5219962596893311e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-4.4461637735366821e-02" cType="1" res="-1.1100098490715027e-02" rms="1.4161485433578491e-01" purity="3.2329019159078598e-02" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.0411513596773148e-01" rms="1.6036115586757660e-01" purity="4.3695341795682907e-02" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="7.1257866919040680e-02" rms="1.2522034347057343e-01" purity="2.5655373930931091e-02" nType="-99"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="26">
      <Node pos="s" depth="0" NCoef="0" IVar="5" Cut="3.4861505031585693e-02" cType="1" res="-4.8346561379730701e-03" rms="2.6792165637016296e-01" purity="3.3142215013504028e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="6.5416455268859863e-02" cType="1" res="-4.7215048223733902e-02" rms="3.6061713099479675e-01" purity="3.7965029478073120e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="6.5415345132350922e-02" cType="1" res="-1.0765601694583893e-01" rms="4.3826192617416382e-01" purity="5.3998124599456787e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="6" Cut="-3.4920528531074524e-01" cType="1" res="-2.0681177079677582e-01" rms="4.6841454505920410e-01" purity="5.4507654905319214e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.2231224179267883e-01" rms="5.2154612541198730e-01" purity="3.8365024328231812e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.0354124009609222e-01" rms="2.9889154434204102e-01" purity="8.3564138412475586e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-1.0644645690917969e+00" cType="1" res="-2.8343356680124998e-03" rms="3.7655198574066162e-01" purity="5.3459489345550537e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.6012823581695557e-01" rms="3.9585903286933899e-01" purity="5.2598989009857178e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="3.6559566855430603e-02" rms="3.5693943500518799e-01" purity="5.3715211153030396e-01" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="3" Cut="-6.6632157564163208e-01" cType="1" res="-5.3427456878125668e-03" rms="2.8772962093353271e-01" purity="2.6857617497444153e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="-5.9161210060119629e-01" cType="1" res="7.7813051640987396e-02" rms="2.4791257083415985e-01" purity="5.3846383094787598e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.6149930655956268e-01" rms="2.3588782548904419e-01" purity="7.9223769903182983e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="6.3510879874229431e-02" rms="2.4383834004402161e-01" purity="4.3493252992630005e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-7.0043349266052246e-01" cType="1" res="-3.4613333642482758e-02" rms="2.9496580362319946e-01" purity="1.7357656359672546e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.4844323694705963e-01" rms="4.2683967947959900e-01" purity="3.5264268517494202e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.2537250071763992e-02" rms="2.5930538773536682e-01" purity="1.4129117131233215e-01" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="5" Cut="1.7089165747165680e-01" cType="1" res="6.0617423150688410e-04" rms="2.5306522846221924e-01" purity="3.2523062825202942e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="6" Cut="-6.5542358160018921e-01" cType="1" res="1.4525958336889744e-02" rms="2.7878010272979736e-01" purity="4.8070055246353149e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="1.7287677526473999e-01" cType="1" res="-3.4149091690778732e-02" rms="3.4496590495109558e-01" purity="2.2496043145656586e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-5.6289467960596085e-02" rms="3.9313209056854248e-01" purity="2.9298481345176697e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.6507945954799652e-02" rms="2.7879953384399414e-01" purity="1.5384213626384735e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="1.5343517065048218e-01" cType="1" res="2.4142781272530556e-02" rms="2.6268112659454346e-01" purity="5.3122758865356445e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="4.1018519550561905e-02" rms="2.7790662646293640e-01" purity="6.2306380271911621e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-8.7412528693675995e-02" rms="1.4946043491363525e-01" purity="4.0404401719570160e-02" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="6" Cut="8.2858830690383911e-01" cType="1" res="-1.3600729405879974e-02" rms="2.2289907932281494e-01" purity="1.6655382513999939e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-9.7593712806701660e-01" cType="1" res="-1.7288519069552422e-02" rms="2.2489900887012482e-01" purity="1.5180680155754089e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.1369346827268600e-01" rms="3.6196365952491760e-01" purity="3.6278578639030457e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-3.0852220952510834e-02" rms="2.1598967909812927e-01" purity="1.4226078987121582e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="2.4413819313049316e+00" cType="1" res="3.4513946622610092e-02" rms="1.8843314051628113e-01" purity="3.5895881056785583e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.3277672231197357e-01" rms="2.0846576988697052e-01" purity="7.3765325546264648e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.4014041125774384e-02" rms="1.4122804999351501e-01" purity="2.1039264276623726e-02" nType="-99"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="27">
      <Node pos="s" depth="0" NCoef="0" IVar="3" Cut="-1.3924680948257446e+00" cType="1" res="-7.8123002313077450e-03" rms="2.7481845021247864e-01" purity="3.2421830296516418e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="6" Cut="8.5138940811157227e-01" cType="1" res="1.0876391828060150e-01" rms="2.1154320240020752e-01" purity="8.0904662609100342e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="9.2960767447948456e-02" rms="1.8269541859626770e-01" purity="6.5714496374130249e-01" nType="-99"/>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.4293781816959381e-01" rms="2.3040904104709625e-01" purity="1.0000000000000000e+00" nType="-99"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="3" Cut="-5.6086671352386475e-01" cType="1" res="-9.3368981033563614e-03" rms="2.7522280812263489e-01" purity="3.1787765026092529e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="2.5995343017578125e+02" cType="1" res="-2.3445274680852890e-02" rms="3.3097875118255615e-01" purity="5.6037735939025879e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="6" Cut="-4.2818251252174377e-01" cType="1" res="1.1917299032211304e-01" rms="2.7378532290458679e-01" purity="5.7205569744110107e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.6599273681640625e-01" rms="3.0816248059272766e-01" purity="8.5908353328704834e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="6.6968932747840881e-02" rms="2.1553836762905121e-01" purity="3.6098870635032654e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="4.6662349253892899e-02" cType="1" res="-3.8274712860584259e-02" rms="3.3287924528121948e-01" purity="5.5916303396224976e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-8.8830530643463135e-02" rms="3.8659334182739258e-01" purity="5.3779399394989014e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-3.0300520360469818e-02" rms="3.1687766313552856e-01" purity="5.6440621614456177e-01" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="5" Cut="2.3829244077205658e-01" cType="1" res="-6.6783727379515767e-04" rms="2.3405498266220093e-01" purity="1.6887083649635315e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="1.0625469684600830e+00" cType="1" res="8.2182539626955986e-03" rms="2.7193525433540344e-01" purity="2.4785746634006500e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.5187786668539047e-02" rms="3.6996999382972717e-01" purity="5.0994962453842163e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-4.6111378818750381e-02" rms="1.4308235049247742e-01" purity="2.7942575514316559e-02" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="6.5703138709068298e-02" cType="1" res="-1.4903601258993149e-02" rms="1.5409877896308899e-01" purity="4.2332038283348083e-02" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.3164335489273071e-01" rms="3.6993977427482605e-01" purity="1.8249462544918060e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-4.2224142700433731e-02" rms="1.2686209380626678e-01" purity="3.3886492252349854e-02" nType="-99"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="28">
      <Node pos="s" depth="0" NCoef="0" IVar="5" Cut="2.3668886721134186e-01" cType="1" res="2.2336733527481556e-03" rms="2.6586753129959106e-01" purity="3.4036430716514587e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="6" Cut="-4.5174083113670349e-01" cType="1" res="9.5397140830755234e-03" rms="2.9036515951156616e-01" purity="4.4434562325477600e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="-8.0663347244262695e-01" cType="1" res="-4.9767228774726391e-03" rms="3.4385141730308533e-01" purity="3.3350890874862671e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="4.0936421602964401e-02" cType="1" res="8.2182489335536957e-02" rms="4.3113970756530762e-01" purity="5.4613006114959717e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.1586017310619354e-01" rms="3.7726980447769165e-01" purity="6.4738845825195312e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="8.8123856112360954e-03" rms="4.2643547058105469e-01" purity="5.1102572679519653e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="4.0522088623046875e+02" cType="1" res="-1.1737402528524399e-02" rms="3.3518892526626587e-01" purity="3.1701648235321045e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="7.2310012765228748e-03" rms="3.6989745497703552e-01" purity="4.4578239321708679e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-7.3118224740028381e-02" rms="2.5431945919990540e-01" purity="7.7383726835250854e-02" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="5" Cut="1.1644673533737659e-02" cType="1" res="1.9216867163777351e-02" rms="2.4791996181011200e-01" purity="5.1823318004608154e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.2439514160156250e+02" cType="1" res="1.2132110446691513e-01" rms="2.4334765970706940e-01" purity="5.4063361883163452e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.2626288235187531e-01" rms="2.7278360724449158e-01" purity="7.4092555046081543e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.5254838764667511e-01" rms="2.0543678104877472e-01" purity="4.1039794683456421e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="1.7149465158581734e-02" cType="1" res="1.5608146786689758e-02" rms="2.4730995297431946e-01" purity="5.1744145154953003e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.4069558680057526e-01" rms="3.5230180621147156e-01" purity="3.8155147433280945e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="3.3649362623691559e-02" rms="2.4292741715908051e-01" purity="5.2131438255310059e-01" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="2" Cut="-7.5940686464309692e-01" cType="1" res="-1.4774330891668797e-02" rms="1.9634319841861725e-01" purity="9.8302334547042847e-02" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="2.7675177001953125e+02" cType="1" res="-7.7393151819705963e-02" rms="3.3275571465492249e-01" purity="2.9353633522987366e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="8.1955611705780029e-02" rms="2.1360903978347778e-01" purity="2.8877988457679749e-01" nType="-99"/>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="4.4615734863281250e+02" cType="1" res="-1.1614762991666794e-01" rms="3.5169178247451782e-01" purity="2.9495975375175476e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.7235641181468964e-01" rms="3.8011953234672546e-01" purity="3.7355208396911621e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.8370615318417549e-02" rms="2.5908005237579346e-01" purity="1.8934586644172668e-01" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="-1.2849891185760498e+00" cType="1" res="-6.3282083719968796e-03" rms="1.6797398030757904e-01" purity="7.1968883275985718e-02" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.5945747494697571e-01" rms="2.3342303931713104e-01" purity="3.3321541547775269e-01" nType="-99"/>
            <Node pos="r" depth="3" NCoef="0" IVar="6" Cut="4.7476746141910553e-02" cType="1" res="-9.1677643358707428e-03" rms="1.6489049792289734e-01" purity="6.4740262925624847e-02" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-5.7397210039198399e-03" rms="1.5653967857360840e-01" purity="6.0448694974184036e-02" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-7.5578153133392334e-02" rms="1.8026103079319000e-01" purity="7.3848679661750793e-02" nType="-99"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="29">
      <Node pos="s" depth="0" NCoef="0" IVar="5" Cut="7.1644619107246399e-02" cType="1" res="-2.7790113817900419e-03" rms="2.6732489466667175e-01" purity="3.3231437206268311e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="5.7589720934629440e-02" cType="1" res="-1.9174007698893547e-02" rms="3.2852450013160706e-01" purity="4.5278951525688171e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="6" Cut="-5.3454846143722534e-01" cType="1" res="-4.6188305132091045e-03" rms="3.2234504818916321e-01" purity="4.6114706993103027e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="6" Cut="-5.6023401021957397e-01" cType="1" res="-4.0057528764009476e-02" rms="3.8994213938713074e-01" purity="3.0641987919807434e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.0804127678275108e-02" rms="3.8868671655654907e-01" purity="3.1519305706024170e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.5539149940013885e-01" rms="3.7621030211448669e-01" purity="2.2526647150516510e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="3.3682845532894135e-02" cType="1" res="1.9137239083647728e-02" rms="2.6499822735786438e-01" purity="5.6486731767654419e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.0991606637835503e-02" rms="3.1003978848457336e-01" purity="4.9514320492744446e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.0446251928806305e-01" rms="1.9491697847843170e-01" purity="6.4390516281127930e-01" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="-7.3080666363239288e-02" cType="1" res="-6.5043538808822632e-02" rms="3.4326636791229248e-01" purity="4.2645135521888733e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="6" Cut="3.2677191495895386e-01" cType="1" res="-1.3659159839153290e-01" rms="4.0040478110313416e-01" purity="5.3048008680343628e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-6.3235297799110413e-02" rms="3.7691268324851990e-01" purity="5.9050405025482178e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-3.4451869130134583e-01" rms="3.9787080883979797e-01" purity="3.4924289584159851e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="6" Cut="-1.3110523112118244e-02" cType="1" res="-2.6971751824021339e-02" rms="3.0174100399017334e-01" purity="3.7109610438346863e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-7.4445955455303192e-02" rms="3.5181692242622375e-01" purity="2.7446487545967102e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.2821950018405914e-01" rms="1.2816582620143890e-01" purity="5.6287586688995361e-01" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="6" Cut="-3.9129486680030823e-01" cType="1" res="2.8566473629325628e-03" rms="2.4249456822872162e-01" purity="2.9090192914009094e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="6.4305782318115234e-02" cType="1" res="2.3930335417389870e-02" rms="2.8309950232505798e-01" purity="2.9652744531631470e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="-6.8026810884475708e-01" cType="1" res="7.2506569325923920e-02" rms="3.5973134636878967e-01" purity="5.9539055824279785e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.9356679171323776e-02" rms="3.9762806892395020e-01" purity="5.2416962385177612e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.0121440142393112e-01" rms="3.3116534352302551e-01" purity="6.2890839576721191e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="6" Cut="-6.2109792232513428e-01" cType="1" res="2.0701643079519272e-03" rms="2.3756495118141174e-01" purity="1.6203375160694122e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-3.4071736037731171e-02" rms="2.8837481141090393e-01" purity="1.4966692030429840e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="3.2630909234285355e-02" rms="2.0975783467292786e-01" purity="1.6755177080631256e-01" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="2" Cut="-8.2192134857177734e-01" cType="1" res="-8.2345707342028618e-03" rms="2.1728917956352234e-01" purity="2.8794115781784058e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.4334091186523438e+02" cType="1" res="1.9954595714807510e-02" rms="2.5677847862243652e-01" purity="7.7720177173614502e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.2646514177322388e-01" rms="1.6261884570121765e-01" purity="9.1892105340957642e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-6.3447314314544201e-03" rms="2.8664436936378479e-01" purity="7.1231877803802490e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="5.1162046194076538e-01" cType="1" res="-1.6337607055902481e-02" rms="2.0381176471710205e-01" purity="1.4730216562747955e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-5.6810464709997177e-02" rms="3.6883443593978882e-01" purity="5.8009886741638184e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.7558431029319763e-02" rms="1.4688833057880402e-01" purity="5.8687087148427963e-02" nType="-99"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="30">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="-7.2785693407058716e-01" cType="1" res="-4.0420633740723133e-03" rms="2.6794195175170898e-01" purity="3.2971310615539551e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="6" Cut="4.2929056286811829e-01" cType="1" res="-3.6339744925498962e-02" rms="3.5882103443145752e-01" purity="5.9442174434661865e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="3.4212536621093750e+02" cType="1" res="-1.4315516687929630e-02" rms="3.5363662242889404e-01" purity="6.0019445419311523e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-1.1090323925018311e+00" cType="1" res="-5.2152205258607864e-02" rms="3.6967647075653076e-01" purity="6.4283847808837891e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.6062825918197632e-01" rms="1.7203299701213837e-01" purity="8.2622969150543213e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-7.7448613941669464e-02" rms="3.8431432843208313e-01" purity="6.1213827133178711e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-5.7456392049789429e-01" cType="1" res="4.1098512709140778e-02" rms="3.2078018784523010e-01" purity="5.3773987293243408e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.9996543228626251e-01" rms="1.9968537986278534e-01" purity="9.6443313360214233e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.5042548999190331e-02" rms="3.5507962107658386e-01" purity="3.1593915820121765e-01" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="1.6972456872463226e-01" cType="1" res="-1.5065877139568329e-01" rms="3.6378324031829834e-01" purity="5.6445753574371338e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.6927920281887054e-01" rms="3.3003908395767212e-01" purity="4.6498429775238037e-01" nType="-99"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-3.8960695266723633e-02" rms="3.8914859294891357e-01" purity="7.2850865125656128e-01" nType="-99"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="6" Cut="-3.1628149747848511e-01" cType="1" res="-1.0478621115908027e-03" rms="2.5769498944282532e-01" purity="3.0517292022705078e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="6" Cut="-6.7830473184585571e-01" cType="1" res="-1.1986532248556614e-02" rms="3.1006824970245361e-01" purity="2.7466717362403870e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.6218115234375000e+02" cType="1" res="3.1397882848978043e-02" rms="3.3586800098419189e-01" purity="2.1613727509975433e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="6.1107981950044632e-02" rms="4.4486474990844727e-01" purity="5.5837005376815796e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.3853008858859539e-02" rms="2.8595423698425293e-01" purity="9.9882401525974274e-02" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="6" Cut="-6.5169435739517212e-01" cType="1" res="-2.0070780068635941e-02" rms="3.0433678627014160e-01" purity="2.8557363152503967e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-8.0020360648632050e-02" rms="4.0924996137619019e-01" purity="2.6261502504348755e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.7756888642907143e-02" rms="2.9045850038528442e-01" purity="2.8792709112167358e-01" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="2" Cut="-5.0811052322387695e-01" cType="1" res="8.1983972340822220e-03" rms="2.0269457995891571e-01" purity="3.3095890283584595e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="6" Cut="-1.5957514941692352e-01" cType="1" res="2.6185872033238411e-02" rms="2.4982775747776031e-01" purity="6.7227315902709961e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.1500149965286255e-01" rms="2.2582945227622986e-01" purity="7.4816542863845825e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.2861536592245102e-02" rms="2.5327762961387634e-01" purity="6.5557026863098145e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="6" Cut="1.3769069910049438e+00" cType="1" res="-5.7280636392533779e-03" rms="1.5532936155796051e-01" purity="6.6702798008918762e-02" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-3.2999813556671143e-02" rms="1.5209002792835236e-01" purity="5.6657940149307251e-02" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.8718929588794708e-01" rms="2.3530815541744232e-01" purity="5.5967783927917480e-01" nType="-99"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="31">
      <Node pos="s" depth="0" NCoef="0" IVar="1" Cut="-8.5078483819961548e-01" cType="1" res="1.6696578823029995e-03" rms="2.6610359549522400e-01" purity="3.3877173066139221e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="6" Cut="-6.0836184024810791e-01" cType="1" res="3.7620916962623596e-02" rms="2.8592902421951294e-01" purity="5.9404724836349487e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.7106407880783081e-01" rms="3.4554046392440796e-01" purity="7.8756272792816162e-01" nType="-99"/>
          <Node pos="r" depth="2" NCoef="0" IVar="2" Cut="9.3816434964537621e-03" cType="1" res="1.9293623045086861e-02" rms="2.7256163954734802e-01" purity="5.7441806793212891e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.0867684936523438e+02" cType="1" res="3.4285672008991241e-02" rms="2.8107288479804993e-01" purity="6.8568712472915649e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="9.1485261917114258e-02" rms="2.6731625199317932e-01" purity="7.9223775863647461e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="7.3994963895529509e-04" rms="2.8585180640220642e-01" purity="6.0902017354965210e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-6.9727838039398193e-02" rms="2.2356355190277100e-01" purity="1.1346663534641266e-01" nType="-99"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="6" Cut="-7.4692308902740479e-01" cType="1" res="-1.1548051843419671e-03" rms="2.6427596807479858e-01" purity="3.1871634721755981e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-3.9970260858535767e-01" cType="1" res="-5.1847055554389954e-02" rms="2.9188349843025208e-01" purity="9.2299655079841614e-02" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.1409203708171844e-01" rms="2.7530476450920105e-01" purity="5.8192282915115356e-02" nType="-99"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="5.7328343391418457e-02" rms="2.9597389698028564e-01" purity="1.4720423519611359e-01" nType="-99"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="6" Cut="-6.8007701635360718e-01" cType="1" res="5.0742772873491049e-04" rms="2.6315638422966003e-01" purity="3.2614070177078247e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="6" Cut="-7.0608490705490112e-01" cType="1" res="5.5862035602331161e-02" rms="3.6689555644989014e-01" purity="2.9056137800216675e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="3.7295657675713301e-03" rms="3.5512468218803406e-01" purity="2.0150800049304962e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.2571983039379120e-01" rms="3.7014302611351013e-01" purity="4.2536556720733643e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="5.3754858672618866e-02" cType="1" res="-2.4271614383906126e-03" rms="2.5615453720092773e-01" purity="3.2802692055702209e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.8440362066030502e-02" rms="2.9838794469833374e-01" purity="5.0461632013320923e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.0112067684531212e-02" rms="2.4804648756980896e-01" purity="2.9764759540557861e-01" nType="-99"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="32">
      <Node pos="s" depth="0" NCoef="0" IVar="2" Cut="-2.9005381464958191e-01" cType="1" res="-2.6742969639599323e-03" rms="2.6996207237243652e-01" purity="3.4216234087944031e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="6" Cut="-5.2129793167114258e-01" cType="1" res="-1.1288656853139400e-02" rms="3.2057487964630127e-01" purity="5.2032274007797241e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="1.6953063011169434e-01" cType="1" res="-4.8099387437105179e-02" rms="3.9962127804756165e-01" purity="3.6346969008445740e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-8.3166211843490601e-01" cType="1" res="-7.4879415333271027e-02" rms="4.1538867354393005e-01" purity="3.8948717713356018e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.8197615444660187e-01" rms="3.9460778236389160e-01" purity="4.0492796897888184e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-4.7124065458774567e-02" rms="4.1339665651321411e-01" purity="3.8857826590538025e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-5.2325004339218140e-01" cType="1" res="1.5337462536990643e-02" rms="3.5147333145141602e-01" purity="3.0183923244476318e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-3.6137174814939499e-02" rms="3.2908776402473450e-01" purity="2.2192792594432831e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="5.9516530483961105e-02" rms="3.6417731642723083e-01" purity="3.7184411287307739e-01" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="0" Cut="2.0720164477825165e-01" cType="1" res="3.6436018999665976e-03" rms="2.8089573979377747e-01" purity="5.8395016193389893e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-8.6815792322158813e-01" cType="1" res="2.0216165110468864e-02" rms="2.5864648818969727e-01" purity="8.2746094465255737e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-3.0330806039273739e-03" rms="2.3603555560112000e-01" purity="8.7524276971817017e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="5.2371479570865631e-02" rms="2.8502044081687927e-01" purity="7.5912368297576904e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="1.2363094091415405e-01" cType="1" res="-1.0897370986640453e-02" rms="2.9829990863800049e-01" purity="3.7029069662094116e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-5.3317487239837646e-02" rms="3.4364664554595947e-01" purity="4.6532025933265686e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.5699090212583542e-02" rms="2.5309035181999207e-01" purity="2.9385146498680115e-01" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="0" Cut="1.0701863765716553e+00" cType="1" res="9.6890805289149284e-03" rms="1.7240557074546814e-01" purity="8.6465500295162201e-02" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="1.1743180751800537e+00" cType="1" res="8.4681443870067596e-02" rms="3.4868904948234558e-01" purity="4.5314607024192810e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="2.0865619182586670e-01" cType="1" res="1.2267295271158218e-01" rms="3.8386934995651245e-01" purity="5.9812575578689575e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.8645176291465759e-01" rms="2.9208070039749146e-01" purity="8.1544584035873413e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="5.4396130144596100e-02" rms="4.0651726722717285e-01" purity="5.0800567865371704e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.4753533303737640e-02" rms="2.0285975933074951e-01" purity="7.6549865305423737e-02" nType="-99"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="0" Cut="2.5913686752319336e+00" cType="1" res="-4.2734909802675247e-03" rms="1.0666991770267487e-01" purity="1.8194511532783508e-02" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.5418133544921875e+02" cType="1" res="1.3473532162606716e-02" rms="2.7134358882904053e-01" purity="1.1815556883811951e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="8.2213796675205231e-02" rms="3.1734842061996460e-01" purity="1.9176596403121948e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-4.5777723193168640e-02" rms="2.1840289235115051e-01" purity="5.3848631680011749e-02" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="6.2311755371093750e+02" cType="1" res="-7.1109342388808727e-03" rms="3.6980316042900085e-02" purity="2.2124636452645063e-03" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.0888298600912094e-01" rms="3.0557023361325264e-02" purity="1.7935888608917594e-03" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="5.5230483412742615e-02" rms="9.6492938697338104e-02" purity="9.9870655685663223e-03" nType="-99"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="33">
      <Node pos="s" depth="0" NCoef="0" IVar="1" Cut="-7.6857137680053711e-01" cType="1" res="-1.2949202209711075e-03" rms="2.6587527990341187e-01" purity="3.3369109034538269e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-1.1749891042709351e+00" cType="1" res="-3.6546930670738220e-02" rms="3.4060519933700562e-01" purity="5.3591078519821167e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-4.6668228507041931e-01" cType="1" res="5.9324488043785095e-02" rms="1.7573899030685425e-01" purity="7.0205295085906982e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="4.8220807313919067e-01" cType="1" res="9.1715946793556213e-02" rms="1.4513669908046722e-01" purity="9.5297753810882568e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.5834006667137146e-01" rms="9.8761886358261108e-02" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.9805915653705597e-01" rms="1.9374251365661621e-01" purity="8.7485694885253906e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.0729636996984482e-02" rms="2.1033480763435364e-01" purity="1.9950583577156067e-01" nType="-99"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="-8.7931656837463379e-01" cType="1" res="-6.8282231688499451e-02" rms="3.7435436248779297e-01" purity="4.8091447353363037e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-8.8367903232574463e-01" cType="1" res="-3.6792866885662079e-02" rms="3.6395797133445740e-01" purity="5.1145416498184204e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.5734797120094299e-02" rms="2.7471277117729187e-01" purity="5.2183264493942261e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-8.7063774466514587e-02" rms="4.3647310137748718e-01" purity="4.9950477480888367e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="6" Cut="-5.3491848707199097e-01" cType="1" res="-1.3203686475753784e-01" rms="3.8679406046867371e-01" purity="4.1908258199691772e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.8287446349859238e-02" rms="2.9794445633888245e-01" purity="4.1388401389122009e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.2884140908718109e-01" rms="3.9987713098526001e-01" purity="4.2098465561866760e-01" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="2" Cut="-3.2563206553459167e-01" cType="1" res="2.2770629730075598e-03" rms="2.5682410597801208e-01" purity="3.1320077180862427e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="5.1886725425720215e-01" cType="1" res="1.2969831936061382e-02" rms="3.0831715464591980e-01" purity="5.2674180269241333e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.0428271484375000e+02" cType="1" res="1.6047526150941849e-02" rms="3.0883127450942993e-01" purity="5.3972727060317993e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="5.3183998912572861e-02" rms="2.8375989198684692e-01" purity="6.6950958967208862e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="8.5519310086965561e-03" rms="3.1471985578536987e-01" purity="5.0429993867874146e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.3856597244739532e-01" rms="2.6531571149826050e-01" purity="5.1232922822237015e-02" nType="-99"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="5" Cut="1.0533776879310608e-01" cType="1" res="-9.9133849143981934e-03" rms="1.8028536438941956e-01" purity="6.9750107824802399e-02" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-4.4360032677650452e-01" cType="1" res="-3.4501627087593079e-02" rms="2.7231270074844360e-01" purity="1.2375197559595108e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-8.5857540369033813e-02" rms="3.6964979767799377e-01" purity="2.2392372786998749e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.7457468202337623e-03" rms="1.7454683780670166e-01" purity="5.8418508619070053e-02" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="7.6372349262237549e-01" cType="1" res="-1.4208535430952907e-03" rms="1.3355109095573425e-01" purity="5.1098398864269257e-02" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="3.4217100590467453e-02" rms="3.4158352017402649e-01" purity="4.3071389198303223e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-4.2419798672199249e-02" rms="9.2908598482608795e-02" purity="1.6313219442963600e-02" nType="-99"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="34">
      <Node pos="s" depth="0" NCoef="0" IVar="4" Cut="2.5995343017578125e+02" cType="1" res="-3.9969952777028084e-03" rms="2.6595622301101685e-01" purity="3.3887875080108643e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="2" Cut="-4.7639000415802002e-01" cType="1" res="-2.8513098135590553e-02" rms="2.4415493011474609e-01" purity="1.7904692888259888e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="-2.9143640398979187e-01" cType="1" res="-7.2825692594051361e-02" rms="3.2232958078384399e-01" purity="3.6162883043289185e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-6.3463455438613892e-01" cType="1" res="-1.4389753050636500e-04" rms="2.7461299300193787e-01" purity="4.6634128689765930e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.7574813961982727e-01" rms="2.2189703583717346e-01" purity="8.8863474130630493e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-6.0444254428148270e-02" rms="2.7241450548171997e-01" purity="2.8579077124595642e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-5.9814596176147461e-01" cType="1" res="-1.2661769986152649e-01" rms="3.4376478195190430e-01" purity="2.8413084149360657e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.8787077069282532e-01" rms="3.9916747808456421e-01" purity="3.8414663076400757e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-5.0497639924287796e-02" rms="2.5048610568046570e-01" purity="1.9144022464752197e-01" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="2.2819351196289062e+02" cType="1" res="-9.3942973762750626e-03" rms="1.9822239875793457e-01" purity="1.0027143359184265e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="6" Cut="-6.2850582599639893e-01" cType="1" res="3.4073928836733103e-03" rms="1.2056245654821396e-01" purity="4.6847734600305557e-02" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.9696086645126343e-01" rms="2.7801463007926941e-01" purity="3.9725282788276672e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-4.2024191468954086e-02" rms="9.4518475234508514e-02" purity="2.3409007117152214e-02" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="6" Cut="-6.1403077840805054e-01" cType="1" res="-4.3802142143249512e-02" rms="3.2281273603439331e-01" purity="2.4386143684387207e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.6030329465866089e-01" rms="5.2970719337463379e-01" purity="4.5869177579879761e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.0151677764952183e-02" rms="2.4559009075164795e-01" purity="2.0085695385932922e-01" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="2" Cut="-2.9780411720275879e-01" cType="1" res="9.7188859945163131e-04" rms="2.6988926529884338e-01" purity="3.7127324938774109e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="2.7564511108398438e+02" cType="1" res="1.0665759444236755e-02" rms="3.0513104796409607e-01" purity="5.5932199954986572e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="5.6675575673580170e-02" cType="1" res="8.7234035134315491e-02" rms="2.2896598279476166e-01" purity="8.3371144533157349e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="5.4634490516036749e-04" rms="3.2367184758186340e-01" purity="7.5138658285140991e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.6533367335796356e-01" rms="1.4302317798137665e-01" purity="8.7507772445678711e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="6" Cut="-6.7197495698928833e-01" cType="1" res="7.2236494161188602e-03" rms="3.0766585469245911e-01" purity="5.4698687791824341e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="5.6693434715270996e-02" rms="3.8644030690193176e-01" purity="2.9292288422584534e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="3.3780017402023077e-03" rms="2.9947102069854736e-01" purity="5.6886714696884155e-01" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="2" Cut="-6.9915726780891418e-02" cType="1" res="-1.3918929733335972e-02" rms="2.0333555340766907e-01" purity="8.2410328090190887e-02" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.1325546264648438e+02" cType="1" res="-4.4448629021644592e-02" rms="2.9464349150657654e-01" purity="1.5340329706668854e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.4830030500888824e-01" rms="3.8531190156936646e-01" purity="2.7357876300811768e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.1494606509804726e-02" rms="2.5214353203773499e-01" purity="1.1732652038335800e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="2.7749053955078125e+02" cType="1" res="-2.3280763998627663e-03" rms="1.5360429883003235e-01" purity="5.5457256734371185e-02" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.0911969095468521e-01" rms="2.0080295205116272e-01" purity="2.7548465132713318e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.8294163048267365e-02" rms="1.5171647071838379e-01" purity="4.9304302781820297e-02" nType="-99"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="35">
      <Node pos="s" depth="0" NCoef="0" IVar="6" Cut="1.2540178298950195e+00" cType="1" res="2.1824958093930036e-04" rms="2.5647050142288208e-01" purity="3.3757627010345459e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="9.6050735473632812e+01" cType="1" res="-7.3980557499453425e-04" rms="2.5719237327575684e-01" purity="3.3283007144927979e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="4.6981680393218994e-01" cType="1" res="-3.4868367016315460e-02" rms="1.1433035880327225e-01" purity="8.5151428356766701e-03" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.4492769539356232e-01" rms="2.0040416717529297e-01" purity="3.0429305508732796e-02" nType="-99"/>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="3.0273628234863281e-01" cType="1" res="-7.7136154286563396e-03" rms="3.3725075423717499e-02" purity="1.2593886349350214e-03" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.2896183133125305e-01" rms="1.5263682231307030e-02" purity="0.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-4.8477139323949814e-02" rms="4.4704176485538483e-02" purity="2.5612302124500275e-03" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="-8.9569932222366333e-01" cType="1" res="1.1952969944104552e-03" rms="2.6284515857696533e-01" purity="3.5121881961822510e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-7.5014793872833252e-01" cType="1" res="-3.0347349122166634e-02" rms="3.1951433420181274e-01" purity="5.2738058567047119e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-6.4618247561156750e-03" rms="2.9195228219032288e-01" purity="5.7536858320236206e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.2130180746316910e-01" rms="4.1240307688713074e-01" purity="2.6788866519927979e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="2.4189045429229736e+00" cType="1" res="3.6842862609773874e-03" rms="2.5767955183982849e-01" purity="3.3731812238693237e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.2844578363001347e-02" rms="2.9090633988380432e-01" purity="4.3956783413887024e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.0249030590057373e-01" rms="8.4247864782810211e-02" purity="7.3399357497692108e-03" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="3" Cut="-1.0350800752639771e+00" cType="1" res="8.3482764661312103e-02" rms="1.6290602087974548e-01" purity="7.5007021427154541e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.4371132850646973e-01" rms="6.2395710498094559e-02" purity="1.0000000000000000e+00" nType="-99"/>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.7524571716785431e-01" rms="2.1019226312637329e-01" purity="5.3048008680343628e-01" nType="-99"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="36">
      <Node pos="s" depth="0" NCoef="0" IVar="2" Cut="-1.0977498292922974e+00" cType="1" res="-9.0432660654187202e-03" rms="2.6719844341278076e-01" purity="3.3116072416305542e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="-3.1020829081535339e-01" cType="1" res="2.7774045243859291e-02" rms="2.1711930632591248e-01" purity="8.4705293178558350e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="6" Cut="-1.9869975745677948e-02" cType="1" res="-1.9044887274503708e-02" rms="2.5471535325050354e-01" purity="8.9376664161682129e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.9168640673160553e-01" rms="4.0341788530349731e-01" purity="6.9053888320922852e-01" nType="-99"/>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="-5.4921251535415649e-01" cType="1" res="1.9696624949574471e-02" rms="1.6421328485012054e-01" purity="9.5978730916976929e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.5241509675979614e-01" rms="8.1554196774959564e-02" purity="1.0000000000000000e+00" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.3888080418109894e-01" rms="2.5691908597946167e-01" purity="8.6660534143447876e-01" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="4.7158380126953125e+02" cType="1" res="5.4101891815662384e-02" rms="1.8772241473197937e-01" purity="8.2078427076339722e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.6047912597656250e+02" cType="1" res="3.9520580321550369e-02" rms="1.8182951211929321e-01" purity="8.5883134603500366e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.3895903527736664e-01" rms="1.5826143324375153e-01" purity="7.8514534235000610e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.8730586394667625e-02" rms="1.9010163843631744e-01" purity="9.0884894132614136e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.5785560011863708e-01" rms="1.9896787405014038e-01" purity="6.8113207817077637e-01" nType="-99"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="0" Cut="2.0944921299815178e-02" cType="1" res="-1.1602407321333885e-02" rms="2.7014836668968201e-01" purity="2.9530146718025208e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="-5.4949444532394409e-01" cType="1" res="-3.1279932707548141e-02" rms="3.5196116566658020e-01" purity="6.0881012678146362e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="-8.0056691169738770e-01" cType="1" res="4.2307652533054352e-02" rms="3.0382639169692993e-01" purity="7.9930436611175537e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-3.2893852330744267e-03" rms="3.4166553616523743e-01" purity="7.7095568180084229e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.1714846640825272e-01" rms="2.4565310776233673e-01" purity="8.3072996139526367e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="6" Cut="3.0741837620735168e-01" cType="1" res="-4.4621661305427551e-02" rms="3.5838520526885986e-01" purity="5.7427275180816650e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-5.2101522684097290e-02" rms="3.6582523584365845e-01" purity="5.4700118303298950e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.6792246848344803e-02" rms="2.8656074404716492e-01" purity="7.8123366832733154e-01" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="3" Cut="-1.1241196393966675e+00" cType="1" res="-5.1640281453728676e-03" rms="2.3697873950004578e-01" purity="1.9272308051586151e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="6" Cut="3.8458439707756042e-01" cType="1" res="-8.6267024278640747e-02" rms="2.9835334420204163e-01" purity="4.1519233584403992e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.9943132400512695e-01" rms="3.9839419722557068e-01" purity="2.9120698571205139e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-6.4707845449447632e-02" rms="2.3741875588893890e-01" purity="4.5548969507217407e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="6.9791011512279510e-02" cType="1" res="-2.4931295774877071e-03" rms="2.3420751094818115e-01" purity="1.8539670109748840e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.6670599579811096e-02" rms="3.0208033323287964e-01" purity="3.1568482518196106e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.5975100919604301e-02" rms="2.1258522570133209e-01" purity="1.5109363198280334e-01" nType="-99"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="37">
      <Node pos="s" depth="0" NCoef="0" IVar="2" Cut="-9.8609107732772827e-01" cType="1" res="-3.0630140099674463e-03" rms="2.6008898019790649e-01" purity="3.2702687382698059e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="6" Cut="-1.4854511618614197e-01" cType="1" res="-2.6242587715387344e-02" rms="2.8920638561248779e-01" purity="7.6008087396621704e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-6.5367549657821655e-01" cType="1" res="-1.1867632716894150e-01" rms="4.2178982496261597e-01" purity="5.2272957563400269e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-1.1082421541213989e+00" cType="1" res="-2.4987383186817169e-01" rms="4.4841146469116211e-01" purity="6.2146902084350586e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-5.4478913545608521e-01" rms="4.8512843251228333e-01" purity="3.7783336639404297e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.5320235490798950e-01" rms="3.6032149195671082e-01" purity="7.7095568180084229e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="9.7391986846923828e-01" cType="1" res="-2.6860419660806656e-02" rms="3.7578994035720825e-01" purity="4.5362883806228638e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="3.3349696546792984e-02" rms="2.9218199849128723e-01" purity="5.5967783927917480e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.0590454190969467e-01" rms="4.5993649959564209e-01" purity="2.9347622394561768e-01" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="0" Cut="-1.1472420692443848e+00" cType="1" res="1.4149182476103306e-02" rms="1.9256871938705444e-01" purity="8.6379885673522949e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.2235262244939804e-01" rms="2.6398178935050964e-01" purity="5.8240073919296265e-01" nType="-99"/>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="8.7100893259048462e-01" cType="1" res="2.4987051263451576e-02" rms="1.8096329271793365e-01" purity="8.8878047466278076e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="8.5979036986827850e-02" rms="1.5215560793876648e-01" purity="9.5815342664718628e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-7.2209551930427551e-02" rms="3.1543731689453125e-01" purity="3.4998965263366699e-01" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="5" Cut="6.9855257868766785e-02" cType="1" res="3.7133508158149198e-05" rms="2.5578445196151733e-01" purity="2.6910817623138428e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-4.2024043202400208e-01" cType="1" res="2.1665325388312340e-02" rms="3.2091185450553894e-01" purity="4.1855683922767639e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="-3.4365153312683105e-01" cType="1" res="4.3588776141405106e-02" rms="3.4296548366546631e-01" purity="5.8450657129287720e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.3788338005542755e-01" rms="2.7935275435447693e-01" purity="7.6285845041275024e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.4490558765828609e-02" rms="3.5688126087188721e-01" purity="5.2619582414627075e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="5.1009174436330795e-02" cType="1" res="-8.5712224245071411e-03" rms="2.8498202562332153e-01" purity="1.8968097865581512e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-4.1685689240694046e-02" rms="2.9363486170768738e-01" purity="1.7699120938777924e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="8.2582861185073853e-02" rms="2.5251084566116333e-01" purity="2.2199635207653046e-01" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="5" Cut="1.0304419696331024e-01" cType="1" res="-5.7304101064801216e-03" rms="2.3505738377571106e-01" purity="2.2925503551959991e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="-1.6910250484943390e-01" cType="1" res="-2.6771312579512596e-02" rms="3.1501546502113342e-01" purity="3.9656001329421997e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.8026096820831299e-02" rms="4.0063738822937012e-01" purity="5.6041669845581055e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="4.2149364016950130e-03" rms="2.6603981852531433e-01" purity="3.2845818996429443e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="6" Cut="-3.5952842235565186e-01" cType="1" res="-2.1949200890958309e-03" rms="2.1857421100139618e-01" purity="2.0114286243915558e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.7061248421669006e-02" rms="2.5530579686164856e-01" purity="2.3715288937091827e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.6697451248764992e-02" rms="1.9292610883712769e-01" purity="1.7961360514163971e-01" nType="-99"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="38">
      <Node pos="s" depth="0" NCoef="0" IVar="4" Cut="6.7234698486328125e+02" cType="1" res="2.9691788367927074e-03" rms="2.5948110222816467e-01" purity="3.3531737327575684e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.6228573608398438e+02" cType="1" res="4.4739749282598495e-03" rms="2.6096335053443909e-01" purity="3.4231281280517578e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="-6.1900573968887329e-01" cType="1" res="-1.9680511206388474e-02" rms="2.3868300020694733e-01" purity="1.8353967368602753e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="2.3028700256347656e+02" cType="1" res="-1.1951752007007599e-01" rms="4.2398902773857117e-01" purity="4.4271540641784668e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="8.4888227283954620e-02" rms="3.1682291626930237e-01" purity="5.0036090612411499e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.8953549861907959e-01" rms="4.3316134810447693e-01" purity="4.1721102595329285e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="6" Cut="-6.2504261732101440e-01" cType="1" res="-1.8645141972228885e-03" rms="1.8154948949813843e-01" purity="1.3728953897953033e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-6.4244329929351807e-02" rms="3.5815995931625366e-01" purity="3.0676808953285217e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="2.7909871190786362e-02" rms="1.4348731935024261e-01" purity="1.1685666441917419e-01" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="3.0246365356445312e+02" cType="1" res="9.5267686992883682e-03" rms="2.6510944962501526e-01" purity="3.7552604079246521e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="1.2804337739944458e+00" cType="1" res="4.5616328716278076e-02" rms="2.8600445389747620e-01" purity="6.4925384521484375e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="6.8865463137626648e-02" rms="2.9279392957687378e-01" purity="7.5748896598815918e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.1008367687463760e-01" rms="2.2220729291439056e-01" purity="7.0235610008239746e-02" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="6" Cut="-5.7339417934417725e-01" cType="1" res="4.1531790047883987e-03" rms="2.6142993569374084e-01" purity="3.3476904034614563e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="3.2961606979370117e-02" rms="3.4001973271369934e-01" purity="2.4208138883113861e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-4.3320981785655022e-03" rms="2.3702652752399445e-01" purity="3.5823616385459900e-01" nType="-99"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-1.7769353091716766e-01" rms="1.6144897043704987e-01" purity="7.2519928216934204e-03" nType="-99"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0000000000000000e+00" itree="39">
      <Node pos="s" depth="0" NCoef="0" IVar="1" Cut="-1.5237622261047363e+00" cType="1" res="-4.5042010024189949e-03" rms="2.6538771390914917e-01" purity="3.3393090963363647e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="3.3588093519210815e-01" cType="1" res="-9.1233298182487488e-02" rms="3.6123061180114746e-01" purity="4.6482872962951660e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.0353506505489349e-01" rms="4.3840762972831726e-01" purity="6.0102885961532593e-01" nType="-99"/>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.1133938804268837e-02" rms="2.7194100618362427e-01" purity="3.7311190366744995e-01" nType="-99"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="0" Cut="-7.2785693407058716e-01" cType="1" res="-3.3498054835945368e-03" rms="2.6368504762649536e-01" purity="3.3218860626220703e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="6" Cut="-2.6958346366882324e-01" cType="1" res="-4.0176294744014740e-02" rms="3.3925718069076538e-01" purity="5.6554013490676880e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="6" Cut="-5.2201503515243530e-01" cType="1" res="-2.6838753838092089e-03" rms="3.5513553023338318e-01" purity="4.7981810569763184e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-2.7398910373449326e-02" rms="3.9358925819396973e-01" purity="3.6539420485496521e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="7.2446949779987335e-02" rms="2.4877017736434937e-01" purity="7.0798128843307495e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="6" Cut="-1.7503546178340912e-01" cType="1" res="-7.8315556049346924e-02" rms="3.1779691576957703e-01" purity="6.5274113416671753e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-3.4642314910888672e-01" rms="4.7059911489486694e-01" purity="5.9724652767181396e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-7.1499787271022797e-02" rms="2.7939894795417786e-01" purity="6.6053676605224609e-01" nType="-99"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="6" Cut="9.7199547290802002e-01" cType="1" res="1.5488528879359365e-04" rms="2.5505307316780090e-01" purity="3.0998107790946960e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-1.0468176603317261e+00" cType="1" res="-1.4098100364208221e-03" rms="2.5698399543762207e-01" purity="3.0296102166175842e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-8.1901237368583679e-02" rms="2.4657601118087769e-01" purity="5.8486402034759521e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.9515592430252582e-04" rms="2.5729408860206604e-01" purity="2.9126435518264771e-01" nType="-99"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="6" Cut="1.4904713630676270e+00" cType="1" res="4.5983996242284775e-02" rms="1.8417870998382568e-01" purity="5.1559484004974365e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="7.3154278099536896e-02" rms="1.7442327737808228e-01" purity="4.6964976191520691e-01" nType="-99"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="1.8126136064529419e-01" rms="2.0924933254718781e-01" purity="7.3108631372451782e-01" nType="-99"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
  </Weights>
</MethodSetup>
