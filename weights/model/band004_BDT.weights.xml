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
    <BinaryTree type="DecisionTree" boostWeight="1.1016510616854156e+00" itree="0">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="8.5642153024673462e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3333334326744080e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="4.5611080932617188e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.7275389432907104e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="-7.4211865663528442e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.4153157472610474e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1684735417366028e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="1.5358165502548218e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7576330602169037e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="8.1751902602732029e-01" itree="1">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="1.5709459781646729e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5350096225738525e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="1.3173539638519287e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2445980310440063e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-7.3726975917816162e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8096274137496948e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="3.9734329223632812e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.4774891138076782e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="3.5792520141601562e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3715956211090088e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="1.3167366385459900e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0136618614196777e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7126168608665466e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.4100248515605927e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="2.9157087802886963e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2106567174196243e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="6.2812830412162102e-01" itree="2">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.2854704856872559e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5508000850677490e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="5.3057757568359375e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3745722770690918e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="2.7234706282615662e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6197202205657959e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.9776229858398438e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8213603496551514e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="2" Cut="-9.1323983669281006e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3621300458908081e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="-9.9720031023025513e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.5993067026138306e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="0" Cut="8.8948482275009155e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9762442111968994e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1726912260055542e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="0" Cut="5.8575707674026489e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5758243799209595e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="3" Cut="-7.5293636322021484e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1943620443344116e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="-5.2832025289535522e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0683103799819946e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="3" Cut="-6.0757803916931152e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5378240346908569e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5499180555343628e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7267293930053711e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4785422682762146e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="2" Cut="-9.6823686361312866e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7945573925971985e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7032217979431152e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="4" Cut="4.5615850830078125e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3763476610183716e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3492808341979980e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="4.2666329956054688e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8767710328102112e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0457809567451477e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.9494536519050598e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="3.6239912509918213e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.6166668385267258e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.3331005509617535e-01" itree="3">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.2854704856872559e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7753474712371826e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="1.7344174385070801e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2456951141357422e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="4.4680249023437500e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4887026548385620e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="-7.1282130479812622e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7147300243377686e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="1" Cut="2.7661851048469543e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9417909383773804e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="5" Cut="1.3783057034015656e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3544762134552002e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="1" Cut="-2.8210657835006714e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9545555114746094e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="8.2039341330528259e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.7648484706878662e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="1" Cut="-4.3306526541709900e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8818656206130981e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2221618890762329e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4629228115081787e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="5" Cut="1.6382589936256409e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3076320886611938e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1615866422653198e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0740478038787842e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="2" Cut="-9.6098601818084717e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3999090194702148e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="5" Cut="7.7685154974460602e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8504986763000488e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2907584905624390e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="3" Cut="-6.3479650020599365e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1037973165512085e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3283926248550415e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4460743665695190e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7165462970733643e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="4" Cut="3.2676696777343750e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6770870685577393e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8614271879196167e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5643059015274048e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-8.8623845577239990e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4739356637001038e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4832386970520020e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7691268324851990e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.5441110134124756e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="3.6239912509918213e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9875764623284340e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.9522480610841824e-01" itree="4">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.9999949932098389e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0302020311355591e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="2" Cut="-4.1892793774604797e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2036690711975098e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="5.0265249633789062e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4258775711059570e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="2.0662920176982880e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6019550561904907e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="4" Cut="3.7806204223632812e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7571381330490112e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="4" Cut="3.5538458251953125e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1934769153594971e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="-4.9205325543880463e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2445243597030640e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="4" Cut="3.4465121459960938e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8607530593872070e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="2" Cut="-8.8587862253189087e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1662477254867554e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.7813827991485596e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="4" Cut="3.2054885864257812e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6518512964248657e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1880638599395752e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="0" Cut="-7.1679884567856789e-03" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9453276395797729e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8070015907287598e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6704221367835999e-01" nType="-1"/>
                        </Node>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2533713579177856e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="0" Cut="-5.8112972974777222e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2781623601913452e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="1" Cut="-2.9973569512367249e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7069504261016846e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9026464223861694e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="0" Cut="1.5068467706441879e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3853702545166016e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2178987264633179e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="0" Cut="4.5265072584152222e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0624454021453857e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7632863521575928e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1459393501281738e-01" nType="-1"/>
                      </Node>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2874000072479248e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="0" Cut="1.3174562156200409e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6022388339042664e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2014108896255493e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5026535391807556e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7535539269447327e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.8152856230735779e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="4.9855422973632812e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.3837579637765884e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.2350432237402402e-01" itree="5">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.9999949932098389e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1484841704368591e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="2.3047170639038086e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1241755485534668e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="1.2715740203857422e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2570813894271851e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="2.8252119198441505e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4415488243103027e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="0" Cut="7.8856569528579712e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6329339742660522e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8923509120941162e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="1" Cut="-8.0794894695281982e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3883701562881470e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="4" Cut="4.0026071166992188e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5865257978439331e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="4" Cut="3.1297506713867188e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0129636526107788e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="5" Cut="1.3905462622642517e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5290904045104980e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="-7.6626199483871460e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1746003627777100e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="0" Cut="-2.4139165878295898e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4588478803634644e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6597390174865723e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1796132922172546e-01" nType="-1"/>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="0" Cut="-6.0076132416725159e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8087158799171448e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2114828824996948e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8046586513519287e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="4" Cut="4.3774389648437500e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0107729434967041e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6904143095016479e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1786104440689087e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9212799072265625e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="-1.0231850296258926e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0614226460456848e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9693608880043030e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9223012924194336e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="4.9855422973632812e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.2506045177578926e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.0326928185592775e-01" itree="6">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.9999949932098389e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3757051229476929e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="4.4680236816406250e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2258491516113281e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="2.6532922363281250e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4893970489501953e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="9.7401791810989380e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6030797958374023e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7893230915069580e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="4" Cut="2.9939279174804688e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3981453180313110e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9495862722396851e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="3" Cut="-9.9474805593490601e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2398949861526489e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="3" Cut="-9.2103588581085205e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3661423921585083e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3601102828979492e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="3" Cut="-5.7494872808456421e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1858747005462646e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2590044736862183e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="3" Cut="-7.5991177558898926e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9864375591278076e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="3" Cut="-8.8419806957244873e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5945330858230591e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="3.7650183105468750e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2303262948989868e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8831982016563416e-01" nType="-1"/>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="3" Cut="-6.9555497169494629e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6062296628952026e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="5" Cut="9.1060012578964233e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1710295677185059e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6138029098510742e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1158619523048401e-01" nType="-1"/>
                          </Node>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="3.6243099975585938e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9431911706924438e-01" nType="-1"/>
                        </Node>
                      </Node>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1369628906250000e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9063027501106262e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="0" Cut="1.0250490903854370e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2329403758049011e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="1.4206303656101227e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8763549327850342e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6560593843460083e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0459081530570984e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.2430068254470825e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="4.9855422973632812e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3970430493354797e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.3586641300381775e-01" itree="7">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.4290442466735840e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4561320543289185e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="6.6041164100170135e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1043152809143066e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="-4.5468270778656006e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2447938919067383e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="-8.4299646317958832e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1246818304061890e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="3.7777447509765625e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8673586845397949e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9411267042160034e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="4.7790100097656250e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0573956966400146e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="5" Cut="8.4581725299358368e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2637863159179688e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="2" Cut="-9.3935853242874146e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5781131982803345e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0971852540969849e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="0" Cut="3.1746843457221985e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4246848821640015e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="0" Cut="-4.7823578119277954e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8527904748916626e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9779956340789795e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8009657859802246e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="2" Cut="-5.1881062984466553e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1716548204421997e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1256057024002075e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="0" Cut="7.9064893722534180e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8070546984672546e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3435832262039185e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2411363124847412e-01" nType="-1"/>
                      </Node>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="5" Cut="7.4334695935249329e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8264613747596741e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="5" Cut="5.1502563059329987e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1405310630798340e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5691131353378296e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="1" Cut="4.1496261954307556e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6515235304832458e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4365611076354980e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="4" Cut="3.4220596313476562e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2592412233352661e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0039309263229370e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5060977935791016e-01" nType="-1"/>
                      </Node>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5331147909164429e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7798106670379639e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.4205040037631989e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.1876542021778348e-01" itree="8">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="3.7145195007324219e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4975036382675171e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="2.5977518558502197e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1085162162780762e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="3.3484411239624023e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2208685874938965e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="4.2818576049804688e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5983161926269531e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="4" Cut="2.9671136474609375e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9320646524429321e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3916161060333252e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="1" Cut="-5.6869018822908401e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7229703664779663e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="3" Cut="-7.1822172403335571e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3740092515945435e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.5664224624633789e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="4" Cut="3.7864349365234375e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7538890838623047e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7725789546966553e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6581068634986877e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="0" Cut="-1.9584348797798157e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0691807270050049e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1252641677856445e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="0" Cut="-4.4271790981292725e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4324871897697449e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6695097684860229e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2654124498367310e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6028238534927368e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="1.4825317263603210e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8144119977951050e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="0" Cut="1.2359683513641357e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4308402538299561e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9334325790405273e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5965075492858887e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="4" Cut="4.2460369873046875e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4781690835952759e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="1" Cut="-1.3961033523082733e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7737494111061096e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4628127813339233e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="3" Cut="-6.5152585506439209e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3382537364959717e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0538963079452515e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4970811009407043e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6929601430892944e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.6289746165275574e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="-4.3406966328620911e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.6771979406476021e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.9889741053230928e-01" itree="9">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.4290442466735840e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5543992519378662e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="3.2271420955657959e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0549989938735962e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-9.3116730451583862e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5549299716949463e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9572538137435913e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="-8.1349328160285950e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3766381740570068e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="5" Cut="6.6157341003417969e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7233679294586182e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="-1.0065539926290512e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2252545356750488e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="5" Cut="3.9813082665205002e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6807909011840820e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6307536363601685e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8612967729568481e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="4" Cut="3.1968322753906250e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7492793202400208e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9145653247833252e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="2" Cut="-8.6199277639389038e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2445695400238037e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1099348068237305e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4156438708305359e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="5" Cut="3.5276319831609726e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5674040913581848e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="2.5959243774414062e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7895500063896179e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="4" Cut="3.0677343750000000e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9687573313713074e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="4" Cut="3.6245257568359375e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1241934299468994e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6976187229156494e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="4" Cut="4.0735690307617188e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9299570918083191e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="5" Cut="1.1602621525526047e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3706496953964233e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9518599510192871e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7027647495269775e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0916076302528381e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0747281908988953e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.7238172292709351e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4858515858650208e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.3017543209315992e-01" itree="10">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.4290442466735840e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5294699072837830e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-5.1951423287391663e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9672618508338928e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="2.4587713181972504e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0648325681686401e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-3.6502200365066528e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1911020278930664e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6031414270401001e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="3" Cut="-5.0300121307373047e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0794500112533569e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="4" Cut="2.8523889160156250e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2001941204071045e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1999865770339966e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="4" Cut="3.1365679931640625e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0881981849670410e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="5" Cut="3.4211035817861557e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2375417947769165e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="5" Cut="4.8916734755039215e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3921771049499512e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9621115922927856e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="5" Cut="6.4637668430805206e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2723914384841919e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="5" Cut="1.0234665125608444e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4523009061813354e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="7.9969376325607300e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3425713777542114e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="1" Cut="-2.0937594771385193e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0865888595581055e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="0" Cut="-2.5732585787773132e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6428122520446777e-01" nType="0">
                                <Node pos="l" depth="13" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.8629773855209351e-01" nType="1"/>
                                <Node pos="r" depth="13" NCoef="0" IVar="2" Cut="-7.9068285226821899e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1219493150711060e-01" nType="0">
                                  <Node pos="l" depth="14" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3534766435623169e-01" nType="1"/>
                                  <Node pos="r" depth="14" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0685665607452393e-01" nType="-1"/>
                                </Node>
                              </Node>
                              <Node pos="r" depth="12" NCoef="0" IVar="5" Cut="1.3919754326343536e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0969112515449524e-01" nType="0">
                                <Node pos="l" depth="13" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1915121078491211e-01" nType="1"/>
                                <Node pos="r" depth="13" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4151092171669006e-01" nType="-1"/>
                              </Node>
                            </Node>
                          </Node>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0043649077415466e-01" nType="-1"/>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3797287344932556e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="-7.8139525651931763e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9434716105461121e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9004835486412048e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0432089567184448e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1334552168846130e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.7817007610944816e-01" itree="11">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.4290442466735840e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7373136878013611e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="2" Cut="-8.2491368055343628e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1368075609207153e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="9.0914511680603027e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5474418401718140e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3636785745620728e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="3.7223535156250000e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3389841318130493e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="1" Cut="-4.1908639669418335e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0782694816589355e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.4921756982803345e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="1" Cut="-1.2933978438377380e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4532229900360107e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3971030712127686e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2455992102622986e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="5" Cut="7.4759811162948608e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8072537779808044e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8526206016540527e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="2" Cut="-9.1432350873947144e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3648594617843628e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0249379873275757e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9087116718292236e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="3" Cut="-5.1951423287391663e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8416858911514282e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="-8.3327896893024445e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9915456771850586e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="-6.6537982225418091e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8843404054641724e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="0" Cut="4.0827855467796326e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8191615939140320e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="2" Cut="-7.1772414445877075e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0685513019561768e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="0" Cut="2.0006449222564697e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4625719785690308e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="3.6045895385742188e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8760589361190796e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8215130567550659e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0978723764419556e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="-6.8904399871826172e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1673314571380615e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.3698249459266663e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.9396516308324722e-01" itree="12">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.4290442466735840e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6862754225730896e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.6063531494140625e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0370186567306519e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="3.0811904907226562e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1123541593551636e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="9.0304255485534668e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9055042266845703e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2475111484527588e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2577812075614929e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-1.0046091079711914e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0229579210281372e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="1" Cut="-7.5399614870548248e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0882937908172607e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0238828659057617e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8113110661506653e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="4" Cut="5.3717120361328125e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8993232846260071e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="5" Cut="2.1839980781078339e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9997037649154663e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="5" Cut="1.5140916407108307e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1287955045700073e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="3.8987426757812500e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3287121057510376e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="0" Cut="-5.9347081929445267e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9049615859985352e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="0" Cut="3.4234473109245300e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2124667167663574e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="9.3595847487449646e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1995959281921387e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="5" Cut="1.1453939229249954e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9024593830108643e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="4" Cut="3.6633917236328125e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1455652713775635e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0626137256622314e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="2" Cut="-6.6831272840499878e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7589117288589478e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3114593029022217e-01" nType="1"/>
                              <Node pos="r" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4164830446243286e-01" nType="-1"/>
                            </Node>
                          </Node>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0752592682838440e-01" nType="-1"/>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="1" Cut="-1.7019224166870117e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2289689183235168e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="3" Cut="-6.1449694633483887e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7346413135528564e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4051073789596558e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6190912127494812e-01" nType="-1"/>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5168823599815369e-01" nType="-1"/>
                      </Node>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1479742527008057e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1155997514724731e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5769540071487427e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.5742380475865750e-01" itree="13">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.4290442466735840e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7955182194709778e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="2" Cut="-6.4521819353103638e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1128172874450684e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="2.8856036376953125e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3874224424362183e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6502565145492554e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="8.6406254768371582e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3193426132202148e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="-8.8930082321166992e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7579660415649414e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="1" Cut="2.7335458993911743e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2022123336791992e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="2" Cut="-9.5951086282730103e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4689395427703857e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="1.0927701741456985e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9682437181472778e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="1" Cut="-4.8398435115814209e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1234722137451172e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="2" Cut="-8.6309570074081421e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5785048007965088e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="-7.5539904832839966e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2113606929779053e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5854327082633972e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="2" Cut="-8.0739355087280273e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2845410108566284e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2344077825546265e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6895656585693359e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="2" Cut="-9.4924885034561157e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6847200393676758e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="5" Cut="9.5123827457427979e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2095907926559448e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7532402276992798e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3344503641128540e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6450669169425964e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="5" Cut="4.7991521656513214e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4269496202468872e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2637714147567749e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="2.2774916887283325e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1951048374176025e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4512554407119751e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="0" Cut="1.6317458152770996e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9394298195838928e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1582062244415283e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="-5.5782932043075562e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5597878694534302e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.7620263643221737e-01" itree="14">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.4290442466735840e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7235205769538879e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="2" Cut="-4.1418120265007019e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0032979249954224e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="2.0895254611968994e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1294302940368652e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-4.2624562978744507e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2030044794082642e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="4" Cut="2.8523889160156250e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3085058927536011e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.9994463920593262e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="5" Cut="7.9690501093864441e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1838171482086182e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="1" Cut="-7.9692798852920532e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3920447826385498e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="1" Cut="-2.9584738612174988e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6522822380065918e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="-9.0381067991256714e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7180365324020386e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="2" Cut="-6.8695837259292603e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3919100761413574e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="2" Cut="-7.8177654743194580e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5828636884689331e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6250824928283691e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="4" Cut="4.0269952392578125e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2783185243606567e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="2" Cut="-8.7793385982513428e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0555684566497803e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.7096190452575684e-01" nType="1"/>
                              <Node pos="r" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2527049779891968e-01" nType="-1"/>
                            </Node>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7221687436103821e-01" nType="-1"/>
                          </Node>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6978151798248291e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6566776037216187e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="0" Cut="-5.3286015987396240e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8266878724098206e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5249985456466675e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="3" Cut="-6.3721728324890137e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5287701487541199e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="2" Cut="-9.1523617506027222e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9710223078727722e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2416195869445801e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="4" Cut="3.6716647338867188e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5486420392990112e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1159906387329102e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0717193484306335e-01" nType="-1"/>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4813463687896729e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4665244221687317e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2972794771194458e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="2.1970634460449219e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8108587265014648e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.9934140970623851e-01" itree="15">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.4290442466735840e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9725574254989624e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="2.5977518558502197e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2348041534423828e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="8.2017257809638977e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2950787544250488e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="-8.1377160549163818e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5599755048751831e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="2" Cut="-9.6728301048278809e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7011139392852783e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0806044340133667e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="0" Cut="1.4633648395538330e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5311810970306396e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="1" Cut="4.5894283056259155e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6765747070312500e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="3" Cut="-6.6167813539505005e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0020440816879272e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3368191719055176e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="5" Cut="1.0784255713224411e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6960302591323853e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2847199440002441e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="4" Cut="3.6780755615234375e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3755396604537964e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1971765756607056e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="2" Cut="-7.7028656005859375e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8390570282936096e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3835215568542480e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9124518632888794e-01" nType="-1"/>
                          </Node>
                        </Node>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="1" Cut="9.2894798517227173e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1353484392166138e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1130529642105103e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3127265572547913e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5972034335136414e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0300029516220093e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="7.4713625013828278e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8563688993453979e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="1" Cut="-7.5463479757308960e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0740939378738403e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3289412260055542e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="1" Cut="-3.5582664608955383e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8101308941841125e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="3" Cut="-5.3149199485778809e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2058035135269165e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5309721231460571e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="1" Cut="4.0561761707067490e-03" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7659060359001160e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9182399511337280e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="4" Cut="3.5275747680664062e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3434458971023560e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1794117689132690e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0357840657234192e-01" nType="-1"/>
                      </Node>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3689036965370178e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5985812544822693e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9354118704795837e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.5393938249537629e-01" itree="16">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.4290442466735840e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9679720401763916e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="8.2017257809638977e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1997756958007812e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="2.6994366455078125e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4090404510498047e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-7.2057604789733887e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5002903938293457e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="2" Cut="-8.9834600687026978e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8126741647720337e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3595446348190308e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="4" Cut="3.4319155883789062e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3842049837112427e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6604667901992798e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="1" Cut="1.6931346654891968e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9791413545608521e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="4" Cut="4.0950723266601562e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3289204835891724e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9502786397933960e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6539869904518127e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1557187438011169e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="5" Cut="1.0901568830013275e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0996690988540649e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7638731002807617e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="2" Cut="-8.2436394691467285e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7203195095062256e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="5" Cut="1.6960607469081879e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2875846624374390e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7827496528625488e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7636833786964417e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="-9.5318257808685303e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1262072324752808e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9987766742706299e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="3.9144525146484375e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8534151911735535e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="-2.8617864847183228e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2959907054901123e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0368999242782593e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="1" Cut="4.3233835697174072e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8604112863540649e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3343262672424316e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="-8.0382484197616577e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2260676622390747e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="5.7978105545043945e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2861565947532654e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.3356817509601088e-01" itree="17">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.4290442466735840e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1023018360137939e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="5.3988592529296875e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3160727024078369e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="3.0990013480186462e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3845596313476562e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="3.6796618252992630e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4514777660369873e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="0" Cut="-2.4266538023948669e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5594068765640259e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="1" Cut="1.1813862323760986e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7170039415359497e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="0" Cut="1.3739093542098999e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0023301839828491e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="3" Cut="-8.5973656177520752e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2341022491455078e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="3.7714660167694092e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.5631022453308105e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="3" Cut="-7.3205125331878662e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8907198905944824e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="-6.7359930276870728e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3667774200439453e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="5" Cut="1.0153534263372421e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1394933462142944e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3876378536224365e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4747152924537659e-01" nType="-1"/>
                        </Node>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7948190569877625e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3357196450233459e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="3" Cut="-6.5691351890563965e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1405936479568481e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4337760210037231e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="0" Cut="-6.3566732406616211e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4771668314933777e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1370656490325928e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="9.9607422947883606e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1172450780868530e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="5" Cut="1.4567656442523003e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9351584911346436e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8262872695922852e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="3.4786965942382812e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4998255372047424e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1752928495407104e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0457046031951904e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.3831627381083847e-01" itree="18">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.4290442466735840e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1663494110107422e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="2" Cut="-1.0816214084625244e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3621268272399902e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="5.0265249633789062e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4077047109603882e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-3.7254992127418518e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4762017726898193e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="-1.6485710442066193e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0821825265884399e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="3" Cut="-6.1526578664779663e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3806442022323608e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="4" Cut="2.8852142333984375e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6017023324966431e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1688383817672729e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="4" Cut="3.1616354370117188e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4764670133590698e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="5" Cut="1.8167926371097565e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6883007287979126e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="1" Cut="7.9170301556587219e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9310442209243774e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="3.8077856445312500e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8261897563934326e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="3" Cut="-9.2704498767852783e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4143875837326050e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3234806060791016e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="5" Cut="5.8975875377655029e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1452422142028809e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2290370464324951e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="0" Cut="1.9414779543876648e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6035575866699219e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4578024148941040e-01" nType="1"/>
                              <Node pos="r" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9087471365928650e-01" nType="-1"/>
                            </Node>
                          </Node>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6217712759971619e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="5" Cut="1.1153177171945572e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4108086824417114e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3932303190231323e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7732839584350586e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="5" Cut="1.3297173380851746e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7361636161804199e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3603103160858154e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="7.6138444244861603e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2235103249549866e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7282990813255310e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2407479882240295e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.6174388247814678e-01" itree="19">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.4290442466735840e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1577305793762207e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="2.5842325687408447e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3342908620834351e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="1.6361483335494995e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3787577152252197e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4901828765869141e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="1.0756524801254272e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2865117788314819e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="1" Cut="-9.0749788284301758e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3857946395874023e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4378190040588379e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="3" Cut="-9.9707257747650146e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3071784973144531e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="3" Cut="-8.5432344675064087e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3855162858963013e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="1" Cut="-5.9015065431594849e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4558017253875732e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.5232911109924316e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7511887550354004e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="2" Cut="-5.5334198474884033e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2418166399002075e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="2" Cut="-6.6824620962142944e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3657507896423340e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4614242315292358e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="2" Cut="-9.5441579818725586e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1880520582199097e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="2" Cut="-9.1148293018341064e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3901124000549316e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9250071048736572e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="0" Cut="-5.9183388948440552e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1342177391052246e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="5" Cut="5.0329960882663727e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4215651750564575e-01" nType="0">
                                <Node pos="l" depth="13" NCoef="0" IVar="5" Cut="9.0418316423892975e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8401703834533691e-01" nType="0">
                                  <Node pos="l" depth="14" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3116791248321533e-01" nType="1"/>
                                  <Node pos="r" depth="14" NCoef="0" IVar="2" Cut="-8.3443939685821533e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4939424991607666e-01" nType="0">
                                    <Node pos="l" depth="15" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1817991733551025e-01" nType="1"/>
                                    <Node pos="r" depth="15" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6290874481201172e-01" nType="-1"/>
                                  </Node>
                                </Node>
                                <Node pos="r" depth="13" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3083295226097107e-01" nType="-1"/>
                              </Node>
                              <Node pos="r" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8728109002113342e-01" nType="-1"/>
                            </Node>
                          </Node>
                          <Node pos="r" depth="10" NCoef="0" IVar="5" Cut="1.1305036395788193e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5854857563972473e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3252449035644531e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5814610123634338e-01" nType="-1"/>
                          </Node>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4046744704246521e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0120950341224670e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5196044445037842e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1250640153884888e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.8050104982544538e-01" itree="20">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="3.7145195007324219e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2432638406753540e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="2" Cut="-7.9924285411834717e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4111325740814209e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="1.8785266578197479e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6174457073211670e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5509080886840820e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="9.8533056676387787e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4126054048538208e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="2" Cut="-9.4875776767730713e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8563143014907837e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="1" Cut="-2.7902686595916748e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4884537458419800e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="-6.8954616785049438e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.7453464269638062e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3895679712295532e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="3" Cut="-7.0932704210281372e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0416946411132812e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8563866615295410e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4303367137908936e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="0" Cut="-5.7722330093383789e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8852509260177612e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="1" Cut="2.4719591438770294e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5405789613723755e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5446710586547852e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5584863424301147e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1620875000953674e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="3" Cut="-3.1311061978340149e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2297163009643555e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="5.9579610824584961e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3867185115814209e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2056422233581543e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="4" Cut="3.0868106079101562e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0606763362884521e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2220042943954468e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="4" Cut="3.3454183959960938e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7904467582702637e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="0" Cut="3.1505472958087921e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1071834564208984e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5225404500961304e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="4" Cut="3.9967861938476562e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7719720005989075e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4654628038406372e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2042639851570129e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7132653594017029e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1386362910270691e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.4984478056430817e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.6387839362150289e-01" itree="21">
      <Node pos="s" depth="0" NCoef="0" IVar="2" Cut="-9.2126294970512390e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1809310913085938e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="5.8642767333984375e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3049015998840332e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="2.5455085754394531e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3559011220932007e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.7570254516601562e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4308581352233887e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="2" Cut="-6.0210394859313965e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8092159032821655e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="1.0997085273265839e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5237933397293091e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="4" Cut="3.5890097045898438e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6017839908599854e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9704902172088623e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="0" Cut="5.9717524051666260e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2992397546768188e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="1" Cut="-8.4530878067016602e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7041692733764648e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="0" Cut="-3.4540414810180664e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1310547590255737e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.8680247068405151e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="2" Cut="-8.0095452070236206e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4419934749603271e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="-9.4727855920791626e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5032100677490234e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5824823379516602e-01" nType="-1"/>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9414802193641663e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2693865299224854e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="0" Cut="1.3961234092712402e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1275002956390381e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="4" Cut="4.8103817749023438e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2837574481964111e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0029119253158569e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="2" Cut="-7.9660397768020630e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1048910617828369e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="0" Cut="-5.8258914947509766e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4997801780700684e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="1" Cut="-2.5312470272183418e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1044716835021973e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="4.1426513671875000e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6469454765319824e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9232256412506104e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1887518763542175e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="2" Cut="-6.8500983715057373e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6509966254234314e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1984918117523193e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0591058135032654e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="3" Cut="-5.0386846065521240e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0716183185577393e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5589729547500610e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.6347729563713074e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4729549288749695e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7666204571723938e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.2935093045234680e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.1281396457162680e-01" itree="22">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="3.7145195007324219e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1246225833892822e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="-4.2956715822219849e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2542924880981445e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="3.0868136596679688e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7560342550277710e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3952454328536987e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-8.8492941856384277e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3133171796798706e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8215099573135376e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="3" Cut="-9.7996914386749268e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8568475246429443e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2520149946212769e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4480338692665100e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="2.9786871337890625e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1173269748687744e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.3010714721679688e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2304762601852417e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="2" Cut="-8.5970890522003174e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2585169076919556e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1012145280838013e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9140575528144836e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="2" Cut="-7.4790132045745850e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0942909717559814e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="2" Cut="-9.6904188394546509e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4187464714050293e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="4.0889889526367188e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1500787734985352e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="2" Cut="-9.2304068803787231e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1781594753265381e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="4" Cut="3.7552642822265625e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5507504940032959e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7190837860107422e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="0" Cut="-4.9105104058980942e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2549487352371216e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7523965835571289e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3400657176971436e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8606581091880798e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="3" Cut="-3.7999829649925232e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6079283952713013e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7179498672485352e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="3.9946308732032776e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2676338553428650e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9324650168418884e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.8157868087291718e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.9962017845146923e-01" itree="23">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="3.7145195007324219e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1104110479354858e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="3.4441049194335938e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2207154035568237e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-8.7904280424118042e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6313288211822510e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3740977048873901e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-5.4940921068191528e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2365285158157349e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1943846940994263e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="4" Cut="2.8635684204101562e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9690315127372742e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1459767818450928e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="4" Cut="3.1587734985351562e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6960788965225220e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="4" Cut="3.3117749023437500e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3036344051361084e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6389236450195312e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9890789389610291e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0885883569717407e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="-1.6658134758472443e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0478082895278931e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="-4.2791718244552612e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2038556337356567e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="8.7855488061904907e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0659807920455933e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="0" Cut="4.7434934973716736e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0178366899490356e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="4" Cut="3.9575039672851562e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4765468835830688e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3714194297790527e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="0" Cut="1.0501502752304077e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0914305448532104e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5307275056838989e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5244419574737549e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="3" Cut="-6.6023111343383789e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5155736804008484e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="2" Cut="-8.7945735454559326e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3343850374221802e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8398833274841309e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3347734212875366e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9621442556381226e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="3.9581985473632812e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6092674136161804e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1618158817291260e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="9.9100857973098755e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1501462459564209e-01" nType="-1"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.1536672115325928e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.3739943141929182e-01" itree="24">
      <Node pos="s" depth="0" NCoef="0" IVar="1" Cut="3.4411740303039551e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0879627466201782e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="3.8164389038085938e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1959753036499023e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="2.5316369628906250e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5717551708221436e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.2590182495117188e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7015728950500488e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="4" Cut="3.1589022827148438e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1854261159896851e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.5362920761108398e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="5" Cut="1.4901752769947052e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7159882783889771e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2314637899398804e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="5" Cut="7.9668633639812469e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1536339521408081e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9135419130325317e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3468078970909119e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="3" Cut="-6.0038220882415771e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3463149070739746e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="1" Cut="2.0884414017200470e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7229697704315186e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.5004154443740845e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="4" Cut="3.6126919555664062e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3549790382385254e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6672199964523315e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="4" Cut="3.3614816284179688e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8841857910156250e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="2" Cut="-8.6099833250045776e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3091108798980713e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1799913644790649e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1186785697937012e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9785346388816833e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3575146794319153e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9518421888351440e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="1.9699671268463135e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8454594612121582e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3386285305023193e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="1.6024219989776611e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7350919246673584e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="4" Cut="4.3145138549804688e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8606842756271362e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="4" Cut="4.0571618652343750e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2866619825363159e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0453426837921143e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="5" Cut="8.5876442492008209e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6398606896400452e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5870455503463745e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6949688196182251e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="3" Cut="-7.4642693996429443e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5053303241729736e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="3" Cut="-5.7363605499267578e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7777464985847473e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2086323499679565e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3887549638748169e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8983270525932312e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4466817975044250e-01" nType="-1"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.0918223261833191e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.0968818431747893e-01" itree="25">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="3.7145195007324219e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0919800996780396e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="3.9095223999023438e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1813644170761108e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-6.4521819353103638e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4457956552505493e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-9.9975019693374634e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7458144426345825e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="2" Cut="-8.8400202989578247e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0502576828002930e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.6045107841491699e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="3" Cut="-7.6421427726745605e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6556600332260132e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="3.9158245921134949e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6918903589248657e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="3" Cut="-6.8469899892807007e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0437635183334351e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="8.6486451327800751e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8253312110900879e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7476998567581177e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0671122074127197e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-5.2590441703796387e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8411706089973450e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4646521806716919e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0850636363029480e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="3" Cut="-5.8217203617095947e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8918026685714722e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-7.5463169813156128e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3713470697402954e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1200606822967529e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6730291843414307e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="6.6456370055675507e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5794603228569031e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="1" Cut="2.3168128728866577e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8178932070732117e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="1" Cut="-1.6724525392055511e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4003584384918213e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0911047458648682e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8003771901130676e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1919541358947754e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9447116851806641e-01" nType="-1"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.4271427094936371e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.1310427145600827e-01" itree="26">
      <Node pos="s" depth="0" NCoef="0" IVar="1" Cut="3.4411740303039551e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1357311010360718e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="3.9803272485733032e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2272439002990723e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="5.3722698974609375e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2802723646163940e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.4013363647460938e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3527551889419556e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="2" Cut="-8.7375283241271973e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7448589801788330e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9897919893264771e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="0" Cut="3.2233241200447083e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4647755622863770e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="-7.5364392995834351e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2122768163681030e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="5" Cut="1.1429101973772049e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0535988807678223e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9161370992660522e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1442069411277771e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="2" Cut="-5.5885219573974609e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1942861080169678e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="1" Cut="7.3578077554702759e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3432482481002808e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="3" Cut="-7.9621100425720215e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5329823493957520e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="0" Cut="4.8037934303283691e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9508121013641357e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.5532555580139160e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="4" Cut="3.8693161010742188e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2890282869338989e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4513182640075684e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8326373100280762e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="2" Cut="-9.5973980426788330e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9506872892379761e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3159799575805664e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="3" Cut="-9.2396461963653564e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5177206397056580e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3918874263763428e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1249683499336243e-01" nType="-1"/>
                      </Node>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="0" Cut="-7.2857454419136047e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8719745874404907e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4831314086914062e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5367139577865601e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="3" Cut="-4.4038733839988708e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4336304068565369e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8660662174224854e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8196754455566406e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7091210484504700e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8731756806373596e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.3818098008632660e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.9085500964871308e-01" itree="27">
      <Node pos="s" depth="0" NCoef="0" IVar="3" Cut="6.5147429704666138e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1832717657089233e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="2" Cut="-3.9937695860862732e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2687144279479980e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="1.9967199563980103e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3312730789184570e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-5.4465353488922119e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3814804553985596e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4123892784118652e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="4" Cut="4.5611083984375000e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2863466739654541e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="3" Cut="-5.7328212261199951e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4121196269989014e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="3" Cut="-4.6049028635025024e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0874575376510620e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.6763558387756348e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8206025362014771e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="3" Cut="-8.9662986993789673e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2420848608016968e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="-1.0179178714752197e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9295129776000977e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="4" Cut="3.4935751342773438e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0322556495666504e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="4" Cut="3.7586972045898438e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4126232862472534e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1319919824600220e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="3" Cut="-7.5151360034942627e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9970567226409912e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5632907152175903e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1689378023147583e-01" nType="-1"/>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="1" Cut="1.4429825544357300e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4727772474288940e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="1" Cut="-2.6591187715530396e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9883961677551270e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9446299076080322e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="1.0622489452362061e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4317296147346497e-01" nType="-1"/>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3170786499977112e-01" nType="-1"/>
                      </Node>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7919306159019470e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0964680910110474e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="4.7161734104156494e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6514973044395447e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4598301649093628e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8246208429336548e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9760578274726868e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.9445692541717816e-01" itree="28">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.9999949932098389e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2118551731109619e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-1.0154314041137695e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2945506572723389e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-9.2455089092254639e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3618150949478149e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4353078603744507e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="4.3749401855468750e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3059202432632446e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="0" Cut="7.7742075920104980e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7084786891937256e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="4.7234121704101562e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0690951347351074e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8892641067504883e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="3" Cut="-5.7363283634185791e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1598674058914185e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="1" Cut="7.4930125474929810e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6834465265274048e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9508522748947144e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="1" Cut="1.5420919656753540e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1883953809738159e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0210758447647095e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4146135449409485e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="3" Cut="-7.4779355525970459e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9403128027915955e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="3" Cut="-7.8462171554565430e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4514658451080322e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4742481708526611e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="0" Cut="3.1598311662673950e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1717275381088257e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="2" Cut="-8.7381333112716675e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9802198410034180e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.4388802051544189e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8226740956306458e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4759681820869446e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="0" Cut="4.1368734836578369e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5561695098876953e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5433672666549683e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="0" Cut="4.1631437838077545e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0845140814781189e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="5" Cut="6.5990008413791656e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5738467574119568e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1184499263763428e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8280895352363586e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3051317930221558e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2780256271362305e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2636225223541260e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.1254283841438726e-01" itree="29">
      <Node pos="s" depth="0" NCoef="0" IVar="1" Cut="3.4411740303039551e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1838761568069458e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="2" Cut="-4.0899261832237244e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2527111768722534e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-5.2993208169937134e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3266054391860962e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0783845186233521e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="1.6359513998031616e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2629703283309937e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4909076690673828e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="3" Cut="-7.5910389423370361e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1925903558731079e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="0" Cut="6.3746595382690430e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5190873146057129e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="5" Cut="7.4383623898029327e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9258866310119629e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.5514715909957886e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="0" Cut="-2.3697701096534729e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3132045269012451e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="5" Cut="1.3564144074916840e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0135161876678467e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.5242060422897339e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9123239517211914e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="3" Cut="-8.9324784278869629e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6161833405494690e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5625498294830322e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9504465460777283e-01" nType="-1"/>
                      </Node>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5655491948127747e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="1" Cut="8.7132281064987183e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9950218200683594e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="-5.9328738600015640e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7055604457855225e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="3" Cut="-7.3472273349761963e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6900755167007446e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="3" Cut="-6.9948184490203857e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9083366990089417e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3660055398941040e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="5" Cut="9.3149416148662567e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5483332872390747e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="5" Cut="5.4254449903964996e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2259051799774170e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2386840581893921e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6962663531303406e-01" nType="-1"/>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="5" Cut="1.7418169975280762e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0760105848312378e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2193564176559448e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5741564631462097e-01" nType="-1"/>
                        </Node>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6149922013282776e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="5" Cut="1.0710141062736511e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5640411972999573e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3101599216461182e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4682241082191467e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9609084129333496e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.3569164637556217e-01" itree="30">
      <Node pos="s" depth="0" NCoef="0" IVar="4" Cut="2.4446464538574219e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1302212476730347e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="8.1664972007274628e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1990741491317749e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-7.6902592182159424e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2531468868255615e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.1268026733398438e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6275057792663574e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8644052743911743e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="0" Cut="7.2370964288711548e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4038107395172119e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="1.3493135571479797e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9520673751831055e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2403531074523926e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="1.9934679567813873e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0767809152603149e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="5" Cut="2.4802389740943909e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7074481248855591e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0089989900588989e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="1" Cut="9.1075658798217773e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8617517948150635e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3938385248184204e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5299399495124817e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="4" Cut="4.9039984130859375e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9250558018684387e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="1" Cut="-1.5921249985694885e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0679540634155273e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="4" Cut="3.0840783691406250e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2760714292526245e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="4" Cut="3.3226571655273438e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4032385349273682e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.4484610557556152e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="2" Cut="-6.6238033771514893e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1741355657577515e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="3" Cut="-5.7236915826797485e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4632711410522461e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5204232931137085e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="2" Cut="-8.4400236606597900e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8729455471038818e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6998956203460693e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="-6.8365484476089478e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3063053488731384e-01" nType="-1"/>
                          </Node>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3957322835922241e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1706830263137817e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1060054302215576e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5259708762168884e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6131799221038818e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1085383892059326e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.1472901262270538e-01" itree="31">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.9999949932098389e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1636707782745361e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="4.7028653323650360e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2353161573410034e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="3.6276429891586304e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6705099344253540e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7081010341644287e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="3.6259126663208008e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3223192691802979e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="1.9394507631659508e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8560961484909058e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8972803354263306e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="1.0858254432678223e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1198506355285645e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="6.9106525182723999e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2755296230316162e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="-7.0948296785354614e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9221464395523071e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="5" Cut="2.0703652501106262e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9951517581939697e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="5" Cut="1.5785773098468781e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2002251148223877e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3681781291961670e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="5" Cut="1.3479354977607727e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9835568666458130e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="5" Cut="1.1569258570671082e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2904820442199707e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.4152660369873047e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="5" Cut="9.4688683748245239e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9178168177604675e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="2" Cut="-7.7529889345169067e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4813671112060547e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="6.4150147140026093e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5282315015792847e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1161149740219116e-01" nType="-1"/>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="1.0467001050710678e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0980413556098938e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9727142453193665e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9850220084190369e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-1.9792097806930542e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4415172934532166e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6360584497451782e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7805816531181335e-01" nType="-1"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3105799555778503e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.3010314145815305e-01" itree="32">
      <Node pos="s" depth="0" NCoef="0" IVar="3" Cut="6.5147429704666138e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1537138223648071e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="3.9803272485733032e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2154916524887085e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="2.8266146779060364e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2604883909225464e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4565217494964600e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="5.3722698974609375e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2025204896926880e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="5" Cut="3.9130691438913345e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2599728107452393e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="4" Cut="3.3298693847656250e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6976127624511719e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3152682781219482e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="5" Cut="2.1696675568819046e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4332894086837769e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0142946243286133e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9699395895004272e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="5" Cut="8.2390189170837402e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1625555753707886e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="5" Cut="9.4272367656230927e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3681033849716187e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0695060491561890e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="3" Cut="-6.8215143680572510e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2198952436447144e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="1" Cut="3.2410082221031189e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6831836700439453e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2600436210632324e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="0" Cut="-1.1959608644247055e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3673177957534790e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="3.3409588623046875e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0402005910873413e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="1" Cut="-4.1316354274749756e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4081804156303406e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4887330532073975e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6056038737297058e-01" nType="-1"/>
                          </Node>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="5" Cut="2.0140244066715240e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6803161501884460e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6331568956375122e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="0" Cut="8.5493052005767822e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4545972347259521e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="3" Cut="-5.7302308082580566e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9280810356140137e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9761941432952881e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0976771712303162e-01" nType="-1"/>
                          </Node>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3544927835464478e-01" nType="-1"/>
                        </Node>
                      </Node>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="5" Cut="7.5047202408313751e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6260374784469604e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="5" Cut="6.4740918576717377e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0022292137145996e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6646635532379150e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="4" Cut="3.8560324096679688e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5557722449302673e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3866881132125854e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8610959053039551e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5816904902458191e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7792363762855530e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0787678956985474e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4517130255699158e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.9712954393773308e-01" itree="33">
      <Node pos="s" depth="0" NCoef="0" IVar="4" Cut="2.4446464538574219e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0954163074493408e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="2.9999949932098389e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1482295989990234e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-1.0154314041137695e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1908671855926514e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="2.0175862312316895e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2473455667495728e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0230779647827148e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="3" Cut="-4.2555710673332214e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1867586374282837e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="0" Cut="1.3686363697052002e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3054034709930420e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="2" Cut="-5.4243487119674683e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4046207666397095e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3780415058135986e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="0" Cut="-7.3827719688415527e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2746999263763428e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="9.5894493162631989e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0408759117126465e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="1" Cut="3.5051587224006653e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1771914958953857e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="3" Cut="-7.1496343612670898e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4597169160842896e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="-7.8128731250762939e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3858556747436523e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="0" Cut="-3.4121027588844299e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1426839828491211e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2515062093734741e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="3" Cut="-7.6544755697250366e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9606385827064514e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="1" Cut="-6.8894112110137939e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3479200601577759e-01" nType="0">
                                <Node pos="l" depth="13" NCoef="0" IVar="-1" Cut="3.7486209106445312e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8375632762908936e-01" nType="1"/>
                                <Node pos="r" depth="13" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1907095909118652e-01" nType="-1"/>
                              </Node>
                              <Node pos="r" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0195906162261963e-01" nType="-1"/>
                            </Node>
                          </Node>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="2" Cut="-9.4896394014358521e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7184601426124573e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="2" Cut="-8.4015935659408569e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1149600744247437e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0502696037292480e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5172053575515747e-01" nType="-1"/>
                          </Node>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6650744080543518e-01" nType="-1"/>
                        </Node>
                      </Node>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4791784882545471e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1423100233078003e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3347218632698059e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9166045188903809e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4935569763183594e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.9768644026464352e-01" itree="34">
      <Node pos="s" depth="0" NCoef="0" IVar="3" Cut="6.5147429704666138e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1221299171447754e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="2.3495871573686600e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1687228679656982e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-8.1860595941543579e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8198523521423340e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4376902580261230e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9658745527267456e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="1.7287145853042603e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0958859920501709e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="1.1551704257726669e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1747995615005493e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="2" Cut="-3.6208871006965637e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4646718502044678e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2367376089096069e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="5" Cut="1.7988239228725433e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3150874376296997e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="1" Cut="2.7534320950508118e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6247252225875854e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.4494343996047974e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="1" Cut="7.0704394578933716e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4018205404281616e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="-8.3788239955902100e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1625558137893677e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="1" Cut="5.3610378503799438e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7078824043273926e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0639092922210693e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2473241686820984e-01" nType="-1"/>
                      </Node>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4674888253211975e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="1" Cut="-5.9582966566085815e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8778319358825684e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="1" Cut="-7.9771405458450317e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5624717473983765e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1945083141326904e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="5" Cut="1.2931923568248749e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9931034445762634e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3923201560974121e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5071977376937866e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="5" Cut="6.9309875369071960e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5118486881256104e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="5" Cut="9.7801223397254944e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9401181936264038e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2350088357925415e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="1" Cut="-1.3855873048305511e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6829298138618469e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4740554094314575e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="0" Cut="-2.0438697934150696e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3491104245185852e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3172582387924194e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2339528203010559e-01" nType="-1"/>
                      </Node>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3750066161155701e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0083014965057373e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8004627823829651e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.2969144725407598e-01" itree="35">
      <Node pos="s" depth="0" NCoef="0" IVar="2" Cut="-4.8820918798446655e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0849378108978271e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="5.5578458309173584e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1867914199829102e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-9.8787498474121094e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5333131551742554e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7413830757141113e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="-4.7739170491695404e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3398954868316650e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="4.1843048095703125e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6911391019821167e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5512869954109192e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="2.8826910400390625e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9907779693603516e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3137003183364868e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="2.1459715440869331e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8506352305412292e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9606325626373291e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="2" Cut="-1.0002586841583252e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7398307919502258e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="1" Cut="-8.2561635971069336e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8859614133834839e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="2" Cut="-9.0448051691055298e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0947153568267822e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2722271680831909e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="4" Cut="3.1314935302734375e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8621520400047302e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="0" Cut="4.2306124232709408e-03" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0705015659332275e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="-4.9760974943637848e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1689668893814087e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="1" Cut="1.4828276820480824e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6511480212211609e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="1" Cut="-3.7827312946319580e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3392422199249268e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5088629722595215e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4024166464805603e-01" nType="-1"/>
                          </Node>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0042042732238770e-01" nType="-1"/>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6481624841690063e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8861522078514099e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="1" Cut="-2.1745666861534119e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9188694953918457e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4754579067230225e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.7450004220008850e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="1" Cut="1.9545400142669678e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4948473572731018e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="5.6732084602117538e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8816245794296265e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.8257220458984375e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7792896032333374e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.4190372228622437e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1589209437370300e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8451671600341797e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9858204722404480e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.9855129438094796e-01" itree="36">
      <Node pos="s" depth="0" NCoef="0" IVar="4" Cut="2.5465060424804688e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0630193948745728e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="2.8098994493484497e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1093864440917969e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="5.0112847900390625e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7738584280014038e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="2" Cut="-2.3942714929580688e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0525414943695068e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7921167612075806e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="1.9682730436325073e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9748268723487854e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="2" Cut="-1.0012190341949463e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0627094507217407e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="2" Cut="-9.6336162090301514e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1476144790649414e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8955868482589722e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="0" Cut="-2.3972173035144806e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0704604387283325e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="3" Cut="-4.6456736326217651e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2272558212280273e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="0" Cut="9.6213489770889282e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3661721944808960e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8609789609909058e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="0" Cut="5.8047294616699219e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2107977867126465e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="0" Cut="4.1678851842880249e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5173993110656738e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3040783405303955e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="2" Cut="-6.9092035293579102e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1473474502563477e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="3" Cut="-7.4139952659606934e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7256215810775757e-01" nType="0">
                                <Node pos="l" depth="13" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9142675399780273e-01" nType="1"/>
                                <Node pos="r" depth="13" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9473926424980164e-01" nType="-1"/>
                              </Node>
                              <Node pos="r" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1669425368309021e-01" nType="-1"/>
                            </Node>
                          </Node>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5935034751892090e-01" nType="-1"/>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5036810636520386e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="1" Cut="-1.5776599943637848e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5034658908843994e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="5" Cut="7.5286611914634705e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4230481386184692e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1230242252349854e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4466012716293335e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4505587816238403e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="2" Cut="-1.0474666357040405e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4240024685859680e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2815872430801392e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6713483929634094e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0876445770263672e-01" nType="-1"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9085066318511963e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.2068119316486076e-01" itree="37">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.9999949932098389e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1365256309509277e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="2" Cut="-1.0783859491348267e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1847529411315918e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="-6.4822280406951904e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2470886707305908e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-8.9361208677291870e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1328279972076416e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.6081556081771851e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8971918225288391e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="-8.8795000314712524e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1544868946075439e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4124709367752075e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="5" Cut="5.6416921317577362e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0581818819046021e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="3" Cut="-5.6578999757766724e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4320245981216431e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9406378269195557e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="4" Cut="3.5611621093750000e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7769668698310852e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5957615375518799e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9657264947891235e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="1" Cut="1.0491024255752563e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9282419681549072e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="4" Cut="3.0385113525390625e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0796002149581909e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2635606527328491e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="4" Cut="3.2304415893554688e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9581333994865417e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="1" Cut="-5.2167636156082153e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0912988185882568e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3259327411651611e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="1" Cut="2.7215674519538879e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9382647871971130e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="5" Cut="8.9336298406124115e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2821403741836548e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3724714517593384e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="4" Cut="4.3351412963867188e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0325953960418701e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="5" Cut="1.3354915380477905e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4458332061767578e-01" nType="0">
                                <Node pos="l" depth="13" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4152735471725464e-01" nType="1"/>
                                <Node pos="r" depth="13" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6218004822731018e-01" nType="-1"/>
                              </Node>
                              <Node pos="r" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5240253210067749e-01" nType="-1"/>
                            </Node>
                          </Node>
                          <Node pos="r" depth="10" NCoef="0" IVar="3" Cut="-8.4988641738891602e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2257955670356750e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8374649286270142e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5910961031913757e-01" nType="-1"/>
                          </Node>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7855166196823120e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="1" Cut="1.9102057218551636e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3744319677352905e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1944476366043091e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7903606891632080e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8375943899154663e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7102869153022766e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.9798013404971712e-01" itree="38">
      <Node pos="s" depth="0" NCoef="0" IVar="3" Cut="6.5147429704666138e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1610219478607178e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="3.4441049194335938e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2026534080505371e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-8.8595545291900635e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5859899520874023e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8787491321563721e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-7.1652925014495850e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3473997116088867e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="4" Cut="3.0311456298828125e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7946628332138062e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6811776161193848e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7778594493865967e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="1" Cut="-3.5780966281890869e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8553359508514404e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="1" Cut="-8.2996851205825806e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5732858180999756e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7317646741867065e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6167388558387756e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7040975689888000e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="3" Cut="-8.1877595186233521e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0432837009429932e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-5.8581823110580444e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2367025613784790e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="3" Cut="-6.9917207956314087e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4348969459533691e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="-7.5261700153350830e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0047131776809692e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="3" Cut="-6.1132949590682983e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1788765192031860e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="3" Cut="-5.4518324136734009e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5654138326644897e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9518804550170898e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="2" Cut="-8.3523434400558472e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9421054124832153e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2467197179794312e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5735549926757812e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3780457973480225e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="3" Cut="-5.2603781223297119e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4664791226387024e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3445732593536377e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6015489697456360e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-7.5114351511001587e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3231087923049927e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6546312570571899e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="3.2453779131174088e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7801182270050049e-01" nType="-1"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9867410063743591e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.7014825495356742e-01" itree="39">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.9999949932098389e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1552593708038330e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="3.4441049194335938e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1932275295257568e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="-3.3868587017059326e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5289763212203979e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5113842487335205e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="-4.5146476477384567e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2853643894195557e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="0" Cut="3.6997568607330322e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5518633127212524e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0753765106201172e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="1" Cut="-4.2468842864036560e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1647722721099854e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2166386842727661e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6895495057106018e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1975709795951843e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="-1.6658134758472443e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0605607032775879e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-7.5864875316619873e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2298134565353394e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="1" Cut="6.4143395423889160e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4936945438385010e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="2" Cut="-8.8738805055618286e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0147035121917725e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3792523145675659e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="2" Cut="-9.6913850307464600e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0947773456573486e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1738097667694092e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2853406071662903e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="2" Cut="-8.9426559209823608e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0845390558242798e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7749944925308228e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3897467851638794e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="4" Cut="4.1918045043945312e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8757788538932800e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3989976644515991e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1983544826507568e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="7.5544893741607666e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5798283815383911e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1895701885223389e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="-4.3907484412193298e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2126393318176270e-01" nType="-1"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9966616034507751e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.8280396522777725e-01" itree="40">
      <Node pos="s" depth="0" NCoef="0" IVar="4" Cut="3.2595239257812500e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1631104946136475e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="3.1625796508789062e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5739110708236694e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5081024169921875e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="2" Cut="-4.3085756897926331e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3311067819595337e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-7.5868272781372070e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7435065507888794e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5122038125991821e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="2" Cut="-8.4442090988159180e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0551158189773560e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9667855501174927e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1998678445816040e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8765633106231689e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="2" Cut="-8.0507546663284302e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0499910116195679e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="4.0626564621925354e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2800720930099487e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="6.6924417018890381e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6487143039703369e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6086977720260620e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="4" Cut="4.0543728637695312e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3404343128204346e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6694394350051880e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5793235301971436e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="3.9904940795898438e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9372074007987976e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="3" Cut="-9.1996496915817261e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7598650455474854e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4597570896148682e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6041914820671082e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2185595631599426e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="5" Cut="2.4593931436538696e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8515740036964417e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="-1.4569535851478577e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9838992953300476e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9349101781845093e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="2" Cut="-6.2830203771591187e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8661217093467712e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="4" Cut="3.9717889404296875e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2690947055816650e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="4.4509600830078125e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8674937486648560e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5121031999588013e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="0" Cut="7.3674505949020386e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5090687274932861e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1771783828735352e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8037297129631042e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9484894275665283e-01" nType="-1"/>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.0289095147649000e-01" itree="41">
      <Node pos="s" depth="0" NCoef="0" IVar="4" Cut="3.7688223266601562e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1227527856826782e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-1.7547462880611420e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3488188982009888e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-5.7046711444854736e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4393535852432251e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="1.1528717726469040e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2018525600433350e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-6.7431885004043579e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2685344219207764e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="0" Cut="-1.2415048480033875e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5339175462722778e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="5" Cut="1.2454552203416824e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8785718679428101e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="6.8707361817359924e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3575500249862671e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="1" Cut="-3.8490995764732361e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3050494194030762e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1869323253631592e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1831073164939880e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="1" Cut="-4.0985479950904846e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9474990367889404e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2123572826385498e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0628612041473389e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="5" Cut="1.0315737128257751e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4365349411964417e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0565242767333984e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9033424854278564e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1803178191184998e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="4" Cut="5.9637109375000000e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9462521076202393e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="5.2815264892578125e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0102162361145020e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2270957231521606e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="3.8885278320312500e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9176433682441711e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="3" Cut="-3.8628059625625610e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0290077924728394e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="5" Cut="1.3893128931522369e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8651059865951538e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9707185029983521e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6991062164306641e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="0" Cut="1.3773603439331055e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8819208145141602e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="5" Cut="8.0355882644653320e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0677430629730225e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="2" Cut="-9.3562889099121094e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5706363916397095e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5964776277542114e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="2" Cut="-8.0265974998474121e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2986943721771240e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8222246170043945e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6734458208084106e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2211222648620605e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.8208595514297485e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1042017936706543e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8177299499511719e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.9739733198082768e-01" itree="42">
      <Node pos="s" depth="0" NCoef="0" IVar="2" Cut="-8.0507546663284302e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1418739557266235e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-8.5351902246475220e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3792679309844971e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="-5.1346570253372192e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9799152612686157e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="3" Cut="-7.2638058662414551e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2105647325515747e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-9.5344299077987671e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5828434228897095e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="8.8368445634841919e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0887032747268677e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="5" Cut="9.4280660152435303e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7570177912712097e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6776916980743408e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7984663248062134e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="3.4873352050781250e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3194243311882019e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="1" Cut="2.5369973182678223e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9610674381256104e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="1.6594251394271851e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0409394502639771e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6566747426986694e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="2.0540320873260498e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8782455921173096e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="4" Cut="2.9700183105468750e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0254809856414795e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0982739925384521e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="2" Cut="-5.0386208295822144e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9001052975654602e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7832145690917969e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="1" Cut="-5.0053668022155762e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7131627798080444e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="1" Cut="-1.1496982723474503e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0191533565521240e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1409151554107666e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="4" Cut="3.8316677856445312e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7504845261573792e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3474384546279907e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3306574225425720e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7618857622146606e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9215821623802185e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6659464240074158e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.1965599091991814e-01" itree="43">
      <Node pos="s" depth="0" NCoef="0" IVar="5" Cut="5.8608699589967728e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0560021400451660e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-5.3230804204940796e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4406756162643433e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4996623992919922e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="2" Cut="-8.3129578828811646e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1321262121200562e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="-1.5838223695755005e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7422602176666260e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0029723644256592e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6809956431388855e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="2.7283461764454842e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7196212410926819e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4196947813034058e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9176511764526367e-01" nType="-1"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="3" Cut="-6.7605209350585938e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9244576692581177e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="8.0229595303535461e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1841276884078979e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="4.3800160288810730e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4471886157989502e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1254163980484009e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="0" Cut="-5.6529575586318970e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2124297618865967e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="3" Cut="-7.8965109586715698e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4322904348373413e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="-7.4211239814758301e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2292861938476562e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="1" Cut="-7.6056376099586487e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9750673770904541e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="1" Cut="-8.3436131477355957e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4055488109588623e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="-9.0669143199920654e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3867449760437012e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0152934193611145e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3913424611091614e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1638267040252686e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7307402491569519e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="5.0929980468750000e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6735090017318726e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5474621057510376e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="-1.0202410817146301e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5380103588104248e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="-5.4636168479919434e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6255096197128296e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="2" Cut="-6.6718006134033203e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2039999365806580e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="4" Cut="3.9300753784179688e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6062532067298889e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6353503465652466e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="3.4580218505859375e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8430911302566528e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8024064898490906e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.0428226417929446e-01" itree="44">
      <Node pos="s" depth="0" NCoef="0" IVar="4" Cut="6.0097351074218750e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0304740667343140e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="3.8623711466789246e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0762897729873657e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-7.9220050573348999e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1389127969741821e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="1.8538518249988556e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3542733192443848e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6881293058395386e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="5" Cut="1.4617067575454712e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1550835371017456e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="0" Cut="-8.3585268259048462e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4412871599197388e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="4" Cut="3.5357058715820312e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6643491983413696e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="4" Cut="3.8705541992187500e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0752004384994507e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3720723390579224e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="4" Cut="4.1641217041015625e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7598775625228882e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1973726749420166e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9032899737358093e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="0" Cut="-1.7617149651050568e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7829821705818176e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7289749383926392e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0897572040557861e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3290555477142334e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0244486927986145e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="1.8623398244380951e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9641340970993042e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="5" Cut="9.5893718302249908e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1516979932785034e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="4" Cut="3.6173941040039062e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7133424282073975e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="1.0222281217575073e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6333073377609253e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="3" Cut="-5.3978580236434937e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9193143844604492e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3555619716644287e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0386623144149780e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="5" Cut="4.7518506646156311e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7483035922050476e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="1.3429926633834839e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4095220565795898e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="3.6244445800781250e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1424730420112610e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="4" Cut="4.5736572265625000e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2581799626350403e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7310527563095093e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="2.3331733047962189e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6882096529006958e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1761828064918518e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5678777098655701e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.9591541262529541e-01" itree="45">
      <Node pos="s" depth="0" NCoef="0" IVar="4" Cut="4.4818399047851562e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0383019447326660e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="1.3576157391071320e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2129077911376953e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="-8.5306954383850098e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3875839710235596e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9725549221038818e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="-4.5362025499343872e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2551859617233276e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="5" Cut="1.0589734464883804e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4248070716857910e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="1.1669726669788361e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9676486253738403e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="5" Cut="9.2197664082050323e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2514964342117310e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="4" Cut="3.5053817749023438e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4733061790466309e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="3" Cut="-5.5323588848114014e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7494610548019409e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="3.8810964965820312e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4655745029449463e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6197116374969482e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="0" Cut="4.3234786391258240e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9416849017143250e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4879987239837646e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4410681724548340e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1185128688812256e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2329809069633484e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="3" Cut="-7.4343389272689819e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8647367954254150e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="2.1295517683029175e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3929531574249268e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9085377454757690e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="1" Cut="-3.8809576630592346e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8476403951644897e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0746508836746216e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8586658239364624e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="3.4945715332031250e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4245588779449463e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="4" Cut="3.0441952514648438e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0717806816101074e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8753162622451782e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1184264421463013e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="3.9587728881835938e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7583890557289124e-01" nType="-1"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="1" Cut="1.7320495843887329e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4584694504737854e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-5.1166123151779175e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6846380829811096e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5536699295043945e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-7.3528671264648438e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4356060028076172e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2182630896568298e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.7036183327022456e-01" itree="46">
      <Node pos="s" depth="0" NCoef="0" IVar="2" Cut="-4.0899261832237244e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1044785976409912e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="-8.4800577163696289e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1880794763565063e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="-9.5393574237823486e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8028006553649902e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="0" Cut="1.9967199563980103e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1318126916885376e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-1.0129995346069336e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1879495382308960e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="0" Cut="-6.4517980813980103e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2598816156387329e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3308727741241455e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="0" Cut="-4.7762591391801834e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1529657840728760e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="2" Cut="-8.2685464620590210e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3558689355850220e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="-7.6014578342437744e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8757060766220093e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="2" Cut="-7.1083927154541016e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1431679725646973e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="1" Cut="7.5566403567790985e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5653601884841919e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0643240213394165e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9617606401443481e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="2" Cut="-7.5916349887847900e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5301091670989990e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3275871276855469e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5478225350379944e-01" nType="-1"/>
                      </Node>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="3" Cut="-6.1069327592849731e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5753046870231628e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="3" Cut="-7.5450241565704346e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0162571668624878e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9531730413436890e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2230439186096191e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7903186678886414e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="5" Cut="9.9091380834579468e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5720997452735901e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4237055778503418e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9253401756286621e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7376108765602112e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="2.0716778934001923e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3472507596015930e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.7687284757990374e-01" itree="47">
      <Node pos="s" depth="0" NCoef="0" IVar="4" Cut="4.4818399047851562e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1079052686691284e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-5.4128855466842651e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2122306823730469e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="1.7782218754291534e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6401449441909790e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="1.5228798389434814e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0243648290634155e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2650336027145386e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="3" Cut="-9.2567878961563110e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0776439905166626e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="1.3273072242736816e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7991611957550049e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5842145681381226e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9873957037925720e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="1.1125420778989792e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9626111984252930e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="3" Cut="-6.9345700740814209e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2209001779556274e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="5.2057158201932907e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9150606393814087e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="1" Cut="-5.8589768409729004e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7120100259780884e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9854793548583984e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="5" Cut="8.0360479652881622e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3324804306030273e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8755874633789062e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="1.1245222762227058e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8168871402740479e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="5" Cut="1.5224768221378326e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6227523684501648e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="2" Cut="-7.9463762044906616e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1045018434524536e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4324718713760376e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4619506597518921e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="1.2796629965305328e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0810927748680115e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="5" Cut="1.3024960458278656e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7624301910400391e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-5.9421503543853760e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1399433612823486e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7656711339950562e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="2.4504123628139496e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6129488945007324e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1453620195388794e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0755972266197205e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="-5.2697604894638062e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2988991737365723e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.0518107970625110e-01" itree="48">
      <Node pos="s" depth="0" NCoef="0" IVar="4" Cut="5.7041558837890625e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1039862632751465e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="3.7580063939094543e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1465564966201782e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="5.0251791381835938e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1821541786193848e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="1.5219490230083466e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2311569452285767e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="2" Cut="-7.9042148590087891e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7035386562347412e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="1.8528757989406586e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3859277963638306e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="2" Cut="-6.8385475873947144e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3043329715728760e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="4" Cut="3.9189562988281250e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8444887399673462e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2113561630249023e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9812123179435730e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4558784365653992e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="1" Cut="-8.5306954383850098e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0795257091522217e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8689153194427490e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="1" Cut="-6.5263468027114868e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0152450799942017e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="1" Cut="1.5151244401931763e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0838899612426758e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="5" Cut="7.0708408951759338e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8504897356033325e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0420879125595093e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5420253276824951e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="2" Cut="-8.0081486701965332e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9872869253158569e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="3" Cut="-8.5719400644302368e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3588390350341797e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8441540002822876e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="0" Cut="3.5592430830001831e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1067394018173218e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2483608722686768e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="1" Cut="1.8452005088329315e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7178849577903748e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5261707305908203e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="1" Cut="5.5548441410064697e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3654215335845947e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3647047281265259e-01" nType="1"/>
                              <Node pos="r" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3253648877143860e-01" nType="-1"/>
                            </Node>
                          </Node>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="1" Cut="7.3991042375564575e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6750381588935852e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="1" Cut="1.1967275291681290e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0095105171203613e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8961594104766846e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="4" Cut="3.4277737426757812e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3738254904747009e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8258503675460815e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6962226033210754e-01" nType="-1"/>
                          </Node>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7537902593612671e-01" nType="-1"/>
                      </Node>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1311123967170715e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4901746511459351e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0595045685768127e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1142120957374573e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.1956974811898219e-01" itree="49">
      <Node pos="s" depth="0" NCoef="0" IVar="5" Cut="1.5224291384220123e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1161211729049683e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="3.7688223266601562e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3787583112716675e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="2.9466152954101562e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8354669809341431e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="5.7701928710937500e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0588905811309814e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0684382915496826e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="7.9114472866058350e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8483029007911682e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6099838018417358e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="4.7256478881835938e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7263655662536621e-01" nType="-1"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="3" Cut="-1.0293508768081665e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9981206655502319e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="8.3551448583602905e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0613510608673096e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="7.2481237351894379e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4214054346084595e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="4" Cut="3.8613232421875000e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1644226312637329e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2729927301406860e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7783753275871277e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="5" Cut="9.6184059977531433e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8149970173835754e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9933859109878540e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1060928106307983e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="6.4749288558959961e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9430093169212341e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="1" Cut="4.9877014756202698e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1298260688781738e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0771614313125610e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="1" Cut="-8.5041821002960205e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0163203477859497e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3250517845153809e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="0" Cut="-3.7151405215263367e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8889479041099548e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="3" Cut="-7.1456450223922729e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7254958152770996e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7627966403961182e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7187009453773499e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="3" Cut="-7.3771721124649048e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6821615099906921e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="4" Cut="3.5275903320312500e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2444779872894287e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0234200954437256e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0027403831481934e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="2" Cut="-8.6538022756576538e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2244297266006470e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6007319688796997e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="-1.0855948925018311e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7044072151184082e-01" nType="-1"/>
                      </Node>
                    </Node>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6748883128166199e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8460832834243774e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.0971003999707455e-01" itree="50">
      <Node pos="s" depth="0" NCoef="0" IVar="4" Cut="6.0097351074218750e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0342100858688354e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="3.8623711466789246e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0698745250701904e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-3.8543844223022461e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1079231500625610e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-3.7113718688488007e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6464654207229614e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="1.6619538068771362e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1651718616485596e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3593427538871765e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-4.1781365871429443e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0179070234298706e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="4" Cut="2.9656661987304688e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0909936428070068e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3529759645462036e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="5" Cut="9.4165205955505371e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0138771533966064e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="0" Cut="-7.0752835273742676e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3468573093414307e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8258905410766602e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="2" Cut="-9.7946774959564209e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1860976219177246e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="1" Cut="1.9467794895172119e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4019564390182495e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="3.8835229492187500e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2970298528671265e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="0" Cut="6.3209399580955505e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8191672563552856e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="5.4967775940895081e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4989194869995117e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5729575157165527e-01" nType="-1"/>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7478515505790710e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="0" Cut="-6.2235158681869507e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7531047463417053e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="5" Cut="2.1867436170578003e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9066174030303955e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="5" Cut="1.7180541157722473e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0982528924942017e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2178140878677368e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="4" Cut="3.3270635986328125e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7709816694259644e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="1" Cut="2.0789541304111481e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0731307268142700e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="-8.5753577947616577e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8737874031066895e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4826173782348633e-01" nType="-1"/>
                          </Node>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6201804876327515e-01" nType="-1"/>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0570867061614990e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8629055023193359e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0949535369873047e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8969784975051880e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9103803038597107e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.9960515190250902e-01" itree="51">
      <Node pos="s" depth="0" NCoef="0" IVar="2" Cut="-9.6350866556167603e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0429344177246094e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-8.6357730627059937e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4382181167602539e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8090391159057617e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="5" Cut="1.3182006776332855e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0149857997894287e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0449510812759399e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3805974721908569e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="4" Cut="4.1762609863281250e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9785310029983521e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-7.1177595853805542e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1781409978866577e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="2.7288735961914062e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5595439672470093e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="1" Cut="2.4073471128940582e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7793480157852173e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="6.1971503496170044e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2731778621673584e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7744095325469971e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0433478355407715e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-7.4175506830215454e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7559809684753418e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="3" Cut="-7.9292893409729004e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0838792324066162e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7711710929870605e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="3" Cut="-9.2739862203598022e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6320655941963196e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5970096588134766e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="3" Cut="-8.7815868854522705e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2294517159461975e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="1" Cut="-3.5335373878479004e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6837216615676880e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8428722620010376e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5943871736526489e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4264099597930908e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3843332529067993e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="5.5680328369140625e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5980891585350037e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="5.9808094054460526e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7021618485450745e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="1" Cut="1.1422567367553711e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9198269844055176e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="2" Cut="-7.4173170328140259e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1957780122756958e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7678085565567017e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7708627581596375e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1567888855934143e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9991876482963562e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7320670485496521e-01" nType="-1"/>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.0323430743545340e-01" itree="52">
      <Node pos="s" depth="0" NCoef="0" IVar="1" Cut="-9.7554141283035278e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1011008024215698e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-9.4557917118072510e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1408183574676514e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="-4.1419398784637451e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1930421590805054e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="-7.1389222145080566e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8604389429092407e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="-5.4756176471710205e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6051089763641357e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9773114919662476e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="-1.3660435378551483e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0907641649246216e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="4" Cut="2.9539447021484375e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2285236120223999e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="4" Cut="4.0435015869140625e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2990710735321045e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="5" Cut="2.1717971563339233e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6936901807785034e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="5" Cut="1.4784012734889984e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9325939416885376e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.1793200969696045e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="2" Cut="-5.9891563653945923e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5983233451843262e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0151811838150024e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="0" Cut="-8.2187898457050323e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0440877676010132e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2973809242248535e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="4.1253396868705750e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3088045716285706e-01" nType="-1"/>
                        </Node>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1406464576721191e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="4" Cut="4.2299813842773438e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9748671054840088e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="5" Cut="2.1107524633407593e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1446235179901123e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="1" Cut="1.5967185497283936e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7948356866836548e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3295354843139648e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6887114644050598e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="1" Cut="1.4693964719772339e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9074444174766541e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="2" Cut="-7.3607456684112549e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3102719783782959e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7643878459930420e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4264999032020569e-01" nType="-1"/>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0059191584587097e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1659355163574219e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2107486724853516e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="-1.7847681045532227e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2962706089019775e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="2" Cut="-8.7084007263183594e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4043368101119995e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1788371801376343e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6043736338615417e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4180789589881897e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.8891719130145440e-01" itree="53">
      <Node pos="s" depth="0" NCoef="0" IVar="4" Cut="3.2595239257812500e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2258968353271484e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="2" Cut="-7.8534126281738281e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5045646429061890e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-4.4362530112266541e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8234488964080811e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-8.1646734476089478e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1986219882965088e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="-6.7735254764556885e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0254689455032349e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7216129302978516e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7613796591758728e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="5" Cut="1.0335826128721237e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9290221929550171e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5330055952072144e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3002936244010925e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="5" Cut="3.5276319831609726e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1514208316802979e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-1.0505696386098862e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2276051044464111e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3919359445571899e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-3.1490197777748108e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1619708538055420e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="3" Cut="-6.4408129453659058e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2305573225021362e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="3" Cut="-5.9828835725784302e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5121231079101562e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8594765663146973e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="2" Cut="-7.7225953340530396e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1627212762832642e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="9.7202026844024658e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7918250560760498e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4326126575469971e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="0" Cut="9.4535738229751587e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0277584791183472e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="5" Cut="1.4464487135410309e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3225409984588623e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="4" Cut="3.9022817993164062e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8028572797775269e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="-1.4734007418155670e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9185239076614380e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="2" Cut="-9.3445158004760742e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2178490161895752e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7956755161285400e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9462732672691345e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="1" Cut="-1.4137034118175507e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5725142955780029e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4031217098236084e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9532881975173950e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7981307506561279e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7673011422157288e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="3" Cut="-6.2837356328964233e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6857535839080811e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4757100343704224e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6334291100502014e-01" nType="-1"/>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.0459428699433951e-01" itree="54">
      <Node pos="s" depth="0" NCoef="0" IVar="5" Cut="3.2780706882476807e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2213889360427856e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="4.2936703562736511e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8222967386245728e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7347705364227295e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7500178217887878e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="4" Cut="5.3917108154296875e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1771122217178345e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-3.7683430314064026e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2309322357177734e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-4.6832658350467682e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6716787815093994e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="1.3181923329830170e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0986918210983276e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6072733402252197e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-1.0219010114669800e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1607394218444824e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1498481035232544e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="2" Cut="-9.0913969278335571e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0856131315231323e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="3" Cut="-4.7184294462203979e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2236509323120117e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="2" Cut="-5.8455592393875122e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3162676095962524e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="3" Cut="-5.7208085060119629e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5036014318466187e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5861451625823975e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="3" Cut="-8.9584833383560181e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3513586521148682e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="-5.7377630472183228e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0759496688842773e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="4" Cut="4.0123541259765625e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1878803968429565e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0091501474380493e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="1" Cut="-2.7495595812797546e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7156634926795959e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="1" Cut="1.0919596999883652e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3221887350082397e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2891501188278198e-01" nType="1"/>
                              <Node pos="r" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5962005853652954e-01" nType="-1"/>
                            </Node>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9103582501411438e-01" nType="-1"/>
                          </Node>
                        </Node>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="4" Cut="3.6716091918945312e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6065506339073181e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5435007810592651e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6727553606033325e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0757125616073608e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="0" Cut="-4.6369558572769165e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5174175500869751e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8183872699737549e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="1.2926742434501648e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0270903706550598e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7071102857589722e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.9635776599762719e-01" itree="55">
      <Node pos="s" depth="0" NCoef="0" IVar="2" Cut="-2.5055944919586182e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1708346605300903e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.8856036376953125e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2086532115936279e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2501943111419678e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="0" Cut="1.9967199563980103e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1415282487869263e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-6.0312724113464355e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2124768495559692e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="1.0613704472780228e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7278263568878174e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="1" Cut="3.9885409176349640e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1068943738937378e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="1" Cut="1.6177856922149658e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3604042530059814e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6270184516906738e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="0" Cut="-3.6686468124389648e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2298402786254883e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="0" Cut="1.8942965567111969e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5270016193389893e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="-8.7191832065582275e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4028537273406982e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="0" Cut="4.9062657356262207e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1065301895141602e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5619615316390991e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2478224635124207e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="0" Cut="-7.1064841747283936e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5245862007141113e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4096674919128418e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7498575448989868e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="5" Cut="1.9113495945930481e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7704043984413147e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8792811632156372e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="5" Cut="1.3403299450874329e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5893675088882446e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="4" Cut="3.4924771118164062e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0190544128417969e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9553444385528564e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="0" Cut="-9.1675102710723877e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5501703023910522e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8336585760116577e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8912576436996460e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7333148717880249e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5904088616371155e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3580085039138794e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.9489653488184211e-01" itree="56">
      <Node pos="s" depth="0" NCoef="0" IVar="2" Cut="-1.0427252054214478e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0421869754791260e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="2" Cut="-9.6771669387817383e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0774604082107544e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-1.0127408504486084e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7932174205780029e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7659932374954224e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3750947713851929e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="4.1762609863281250e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0166296958923340e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="4.3234786391258240e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1619255542755127e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="1" Cut="-8.2331466674804688e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4105061292648315e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="0" Cut="-5.9459137916564941e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6697893142700195e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="5" Cut="1.1476063728332520e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9057575464248657e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="1.2611137330532074e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9492763280868530e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="5" Cut="6.1358954757452011e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2338349819183350e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4021492004394531e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="5" Cut="8.9969173073768616e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4252803921699524e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0900822877883911e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8442581892013550e-01" nType="-1"/>
                      </Node>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6454143524169922e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9637342095375061e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="5" Cut="1.1539942771196365e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9251270294189453e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="5" Cut="3.8104232400655746e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2956223487854004e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="1.2866000831127167e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2650102376937866e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1576308012008667e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="1" Cut="3.8337743282318115e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4855734705924988e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1358419656753540e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7166145443916321e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="8.9985156059265137e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7503212094306946e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="1" Cut="1.6886742115020752e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1211225986480713e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6010884046554565e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8754042983055115e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="3" Cut="-6.7971581220626831e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5458838343620300e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4939651489257812e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6158961057662964e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4674456119537354e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.7706504926106625e-01" itree="57">
      <Node pos="s" depth="0" NCoef="0" IVar="1" Cut="1.6744878292083740e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0147193670272827e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="7.0668876171112061e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5078649520874023e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6342049837112427e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="3" Cut="-1.8580691516399384e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0027513504028320e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5919468402862549e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2082270979881287e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="0" Cut="1.9605597257614136e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9576568603515625e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-1.0211806297302246e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0256413221359253e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="-6.9042414426803589e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8602100610733032e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="4.2071633911132812e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9530419707298279e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="5" Cut="2.3479400575160980e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1307433843612671e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0432875156402588e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="1" Cut="1.2070830166339874e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0296908617019653e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="1" Cut="3.5152074694633484e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5870836973190308e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.7307707071304321e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="2" Cut="-8.0118483304977417e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0498527288436890e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3062417507171631e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4277408719062805e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="1" Cut="-4.8718538135290146e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6977320313453674e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="1" Cut="-2.7819460630416870e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8717054724693298e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1707955598831177e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="1" Cut="-5.3130215406417847e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5562592148780823e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="1" Cut="-8.3109605312347412e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1490306854248047e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8774083852767944e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5542150735855103e-01" nType="-1"/>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="-8.4068429470062256e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8383522629737854e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7805828452110291e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="7.6129391789436340e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6067836880683899e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5111400485038757e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.0299213576800143e-01" itree="58">
      <Node pos="s" depth="0" NCoef="0" IVar="2" Cut="-4.0899261832237244e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1296532154083252e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="2" Cut="-1.0788724422454834e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1776796579360962e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="2.1441662311553955e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2252858877182007e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0051172971725464e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-3.7759172916412354e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1775276660919189e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="0" Cut="1.4414989948272705e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2580714225769043e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="2" Cut="-6.0143369436264038e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3459209203720093e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1665147542953491e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="3" Cut="-7.3413908481597900e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2317416667938232e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="3" Cut="-7.0286637544631958e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5218702554702759e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8184232711791992e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="3" Cut="-6.6136443614959717e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3063035011291504e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="1" Cut="2.6164963841438293e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5758720636367798e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2378003597259521e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="4" Cut="3.7004138183593750e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2638572454452515e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5689752101898193e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0421414375305176e-01" nType="-1"/>
                          </Node>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3553948402404785e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="5" Cut="2.0174871385097504e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9435132741928101e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="3" Cut="-7.8593885898590088e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1279044151306152e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="5" Cut="1.3933847844600677e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5763339996337891e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1990084648132324e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="3" Cut="-8.8588702678680420e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1296174526214600e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0861861705780029e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="4" Cut="3.5602288818359375e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3932238221168518e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6791263818740845e-01" nType="1"/>
                              <Node pos="r" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4287470579147339e-01" nType="-1"/>
                            </Node>
                          </Node>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1908746957778931e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9274680614471436e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2628470063209534e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2519283294677734e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2056277394294739e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="3" Cut="-3.6789259314537048e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6830880641937256e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7308483123779297e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="1.0710141062736511e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1469195485115051e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.7887112753742834e-01" itree="59">
      <Node pos="s" depth="0" NCoef="0" IVar="3" Cut="-2.0437967777252197e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1273816823959351e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="1.7014924287796021e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1796436309814453e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="9.6043545007705688e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2219361066818237e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="-7.9090982675552368e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9770876169204712e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="-7.2690623998641968e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1069617271423340e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="7.8348897397518158e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7154047489166260e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="5" Cut="6.4934670925140381e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0002801418304443e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="5" Cut="9.9454462528228760e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2140343189239502e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="2.1304783225059509e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0138499736785889e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="4" Cut="3.4418408203125000e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9793872237205505e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="3" Cut="-6.9917017221450806e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7934045791625977e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1699672937393188e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9036496877670288e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="2" Cut="-5.7339388132095337e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6946063637733459e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="3" Cut="-6.8396437168121338e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9176365137100220e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="3" Cut="-7.8955197334289551e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3323107957839966e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4266717433929443e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3937015533447266e-01" nType="-1"/>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3892157077789307e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2143276929855347e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="3" Cut="-7.9115420579910278e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5457756519317627e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="0" Cut="-1.8536999821662903e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0030970573425293e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4245239496231079e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2909243702888489e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3817321062088013e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9698761701583862e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="1" Cut="2.3777117729187012e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5206469297409058e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1638084650039673e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6165496706962585e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
  </Weights>
</MethodSetup>
