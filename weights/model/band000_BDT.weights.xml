<?xml version="1.0"?>
<MethodSetup Method="BDT::BDT">
  <GeneralInfo>
    <Info name="TMVA Release" value="4.2.1 [262657]"/>
    <Info name="ROOT Release" value="6.38/04 [402948]"/>
    <Info name="Creator" value="tmvapy"/>
    <Info name="Training events" value="2438"/>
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
    <Variable VarIndex="0" Expression="MRSW" Label="MRSW" Title="MRSW" Unit="" Internal="MRSW" Type="F" Min="-2.51903510e+00" Max="4.09281654e+01"/>
    <Variable VarIndex="1" Expression="MRSL" Label="MRSL" Title="MRSL" Unit="" Internal="MRSL" Type="F" Min="-2.38965535e+00" Max="3.15347633e+01"/>
    <Variable VarIndex="2" Expression="MRSWO" Label="MRSWO" Title="MRSWO" Unit="" Internal="MRSWO" Type="F" Min="-1.48272586e+00" Max="1.02090111e+01"/>
    <Variable VarIndex="3" Expression="MRSLO" Label="MRSLO" Title="MRSLO" Unit="" Internal="MRSLO" Type="F" Min="-1.51728535e+00" Max="4.17997122e+00"/>
    <Variable VarIndex="4" Expression="Xmax" Label="Xmax" Title="Xmax" Unit="" Internal="Xmax" Type="F" Min="1.31283572e-03" Max="9.35011047e+02"/>
    <Variable VarIndex="5" Expression="dE_E" Label="dE_E" Title="dE_E" Unit="" Internal="dE_E" Type="F" Min="3.40731000e-04" Max="7.08075345e-01"/>
  </Variables>
  <Classes NClass="2">
    <Class Name="Signal" Index="0"/>
    <Class Name="Background" Index="1"/>
  </Classes>
  <Transformations NTransformations="0"/>
  <MVAPdfs/>
  <Weights NTrees="60" AnalysisType="0">
    <BinaryTree type="DecisionTree" boostWeight="8.8303801477799393e-01" itree="0">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="9.2232733964920044e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3333331346511841e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="3.8969442749023438e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7497495412826538e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-2.3454116284847260e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2968071699142456e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="3.5868750000000000e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.8243422508239746e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.3510973155498505e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="4.7160226440429688e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.5166878104209900e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="1.7147541046142578e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6742994338274002e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="6.5489985260061478e-01" itree="1">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="1.3524975776672363e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6295536160469055e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-4.2979005724191666e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2794897556304932e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="4.6922363281250000e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6182247400283813e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.2456350708007812e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9813123941421509e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="-5.6022149324417114e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0646578073501587e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="2" Cut="-7.3133599758148193e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3101509809494019e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="4" Cut="3.5724322509765625e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4320087432861328e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.0443197488784790e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="4" Cut="3.9023785400390625e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9279447793960571e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9871598482131958e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4197916984558105e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="3" Cut="-5.8525514602661133e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5636442303657532e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="4" Cut="3.9154168701171875e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5199795961380005e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7180371284484863e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4583716988563538e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="5" Cut="5.1311511546373367e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7969896197319031e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="4" Cut="3.6247116088867188e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3554079532623291e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3221070766448975e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5898330807685852e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.8479060530662537e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.9629035890102386e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3446544110774994e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="2.1411120891571045e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9456862956285477e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.3783472264932985e-01" itree="2">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="1.7826678752899170e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7678605318069458e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-3.2080423552542925e-03" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9454712867736816e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-5.4792195558547974e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2191686630249023e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="4.2112045288085938e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6641072034835815e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="0" Cut="-7.7486509084701538e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9614777565002441e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="4" Cut="3.2084146118164062e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2248390913009644e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="-7.4244153499603271e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1571850776672363e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="2" Cut="-8.0324989557266235e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7183337211608887e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.9297792911529541e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="3" Cut="-4.7105100750923157e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2166259288787842e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.5372987985610962e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="4" Cut="3.7407760620117188e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6138840913772583e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8392965793609619e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="1.8972737016156316e-03" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0079489350318909e-01" nType="-1"/>
                      </Node>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="0" Cut="-1.0015280246734619e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9977833032608032e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2264456748962402e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2839313149452209e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="4.7236569213867188e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5426294207572937e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-2.8746929764747620e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0843108296394348e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="5" Cut="3.8177300244569778e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4712164998054504e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="5" Cut="8.5356473922729492e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9010843038558960e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9221162796020508e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="5.0829058885574341e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1441580653190613e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4273338317871094e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.5977286696434021e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.2086399197578430e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="2.5580396652221680e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.4452785030007362e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.7886547986291500e-01" itree="3">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.2128381729125977e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2093288898468018e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.0405404567718506e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1968026161193848e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="5.0210488891601562e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4279261827468872e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="2.3808894348144531e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5605900287628174e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="2" Cut="-3.1135582923889160e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6876498460769653e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="3" Cut="-8.4332686662673950e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8203327655792236e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="-9.2264920473098755e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9948881864547729e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="3" Cut="-3.9004096388816833e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6708973646163940e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="7.1879401803016663e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8082112073898315e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="3" Cut="-8.0676573514938354e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4034316539764404e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="5" Cut="1.0024379938840866e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5419135093688965e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="0" Cut="3.2291182875633240e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1700195074081421e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.5042545795440674e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="2" Cut="-6.9541555643081665e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4762721061706543e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1225086450576782e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3194079399108887e-01" nType="-1"/>
                          </Node>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="0" Cut="-3.3140477538108826e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2282810211181641e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="-7.8744494915008545e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1352318525314331e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="4" Cut="3.4683010864257812e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7852081060409546e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="5" Cut="3.0102360993623734e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5219537019729614e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7177265882492065e-01" nType="1"/>
                              <Node pos="r" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0383100509643555e-01" nType="-1"/>
                            </Node>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="5.6465681642293930e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1908404231071472e-01" nType="-1"/>
                          </Node>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0723478794097900e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0124794840812683e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0378195643424988e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.7431148290634155e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="-4.6795561909675598e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7767373509705067e-03" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.9171824587027720e-01" itree="4">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.2128381729125977e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2998191714286804e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-1.6689208149909973e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1297092437744141e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-9.6381956338882446e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4300212860107422e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-4.7728380560874939e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5057841539382935e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="4" Cut="3.5788558959960938e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7209217548370361e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="1" Cut="-3.6079406738281250e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0467863082885742e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="1" Cut="-6.9792075082659721e-03" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6841608285903931e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.9738223552703857e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="0" Cut="1.6295962035655975e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8649176359176636e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9519549608230591e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9984690546989441e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="2" Cut="-7.0225018262863159e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4786115884780884e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="-5.0967937707901001e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0927009582519531e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1718688607215881e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="0" Cut="-4.2003861069679260e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3187787532806396e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4192664623260498e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="0" Cut="-2.3546000942587852e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0025457143783569e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="2" Cut="-6.3571220636367798e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3683286905288696e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3847273588180542e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6574977040290833e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0200054645538330e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="4" Cut="3.7252975463867188e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8786035180091858e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="3" Cut="-3.6751595139503479e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5489253997802734e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3960254192352295e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6971127390861511e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="8.7580718100070953e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9532807469367981e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0712389349937439e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="2.0837534964084625e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.9421584904193878e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="5.5380322039127350e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="9.2920819297432899e-03" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.0827681333012961e-01" itree="5">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.2128381729125977e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5308789610862732e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="2.3165144920349121e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2692610025405884e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="2.3158381879329681e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4677498340606689e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="-9.2702049016952515e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5701303482055664e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="3" Cut="-8.4332686662673950e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6751304864883423e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.6753926277160645e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="4" Cut="4.5351422119140625e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5260181427001953e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="2" Cut="-6.6153639554977417e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6537371873855591e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="2" Cut="-5.8359396457672119e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1770182847976685e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="2.8140535950660706e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.4868488311767578e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="4" Cut="3.4048318481445312e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6950819492340088e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="-5.2550023794174194e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6097253561019897e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="0" Cut="5.5254089832305908e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7829228639602661e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9661257266998291e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7996333837509155e-01" nType="-1"/>
                        </Node>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="2" Cut="-7.0368701219558716e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2303087711334229e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="4" Cut="3.8780441284179688e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4562437534332275e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="3" Cut="-4.0985614061355591e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9172153472900391e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.6778757572174072e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="3" Cut="-5.1710414886474609e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5342584848403931e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="3" Cut="-6.7854040861129761e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0942625999450684e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.5218081474304199e-01" nType="1"/>
                              <Node pos="r" depth="12" NCoef="0" IVar="4" Cut="3.2236437988281250e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1466310024261475e-01" nType="0">
                                <Node pos="l" depth="13" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1499398946762085e-01" nType="1"/>
                                <Node pos="r" depth="13" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2598235607147217e-01" nType="-1"/>
                              </Node>
                            </Node>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8057628273963928e-01" nType="-1"/>
                          </Node>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6135121583938599e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9152720570564270e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4607007503509521e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="2" Cut="-6.1467581987380981e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6193987131118774e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1799654960632324e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9053040742874146e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6511406302452087e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.2397690117359161e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="6.6388241946697235e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.3686842285096645e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.7830474145899945e-01" itree="6">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.2128381729125977e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7006702423095703e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="2.1355078220367432e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3457432985305786e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-5.5301874876022339e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5122154951095581e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-5.8076137304306030e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7899129390716553e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2641849517822266e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="4" Cut="4.3731735229492188e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7046437263488770e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5355789661407471e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="4" Cut="3.2024902343750000e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5275285243988037e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="2" Cut="-7.4195617437362671e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2715107202529907e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.0272841453552246e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="1" Cut="8.1562355160713196e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3689253330230713e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2210553884506226e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2195212841033936e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="1" Cut="-1.1864639073610306e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2189099788665771e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="0" Cut="-4.9605050683021545e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8062392473220825e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="-1.4519569277763367e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3178914785385132e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="2" Cut="-8.3940786123275757e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0679939985275269e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0057598352432251e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4114455580711365e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="1" Cut="-4.3614932894706726e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3147522211074829e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0431585311889648e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6277660727500916e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="-2.9818323254585266e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8602768778800964e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="1" Cut="5.8437120914459229e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4186952114105225e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="3.6324234008789062e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0584372282028198e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7658008933067322e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="0" Cut="8.1894552707672119e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1811159253120422e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8704107999801636e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0338248610496521e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.8250779807567596e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="-3.5859265923500061e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.0446961745619774e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.1008737107288026e-01" itree="7">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.2128381729125977e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5191076397895813e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-3.2080423552542925e-03" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0434041023254395e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="7.1229779720306396e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1621621847152710e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.3402401733398438e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4344171285629272e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="5" Cut="1.2723159790039062e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9258681535720825e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1894037723541260e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="1" Cut="-3.4487256407737732e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4882502555847168e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="3.0397583007812500e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1921310424804688e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="5" Cut="6.4122028648853302e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5278206467628479e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4560780525207520e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3850872516632080e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="5" Cut="1.9076257944107056e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1658737659454346e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5365827083587646e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="1" Cut="8.9915084838867188e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9979528784751892e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8106917142868042e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="5" Cut="9.8038300871849060e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7719013690948486e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="3" Cut="-6.5220338106155396e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5140262842178345e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7999523878097534e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7308385372161865e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="4" Cut="3.8155892944335938e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3957960605621338e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0182509422302246e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="-2.7807887643575668e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7859958410263062e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="1.2667691707611084e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2328286170959473e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="2" Cut="-4.1708138585090637e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6926933526992798e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5843418836593628e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0510493516921997e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2212603092193604e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.1337209641933441e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="7.7396161854267120e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9570618644356728e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.9036572271952255e-01" itree="8">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.2128381729125977e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4608107209205627e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="2.1355078220367432e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9072617292404175e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-4.2329218983650208e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0067812204360962e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="3.7807229906320572e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1689505577087402e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="4" Cut="3.0774224853515625e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3841054439544678e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="1" Cut="2.5913178920745850e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3105881214141846e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="-7.2238999605178833e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1348553895950317e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5467311143875122e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="0" Cut="4.1912433505058289e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1632767915725708e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="0" Cut="8.4179931879043579e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6951338052749634e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6283774375915527e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8828503489494324e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="1" Cut="-5.2959036827087402e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0006133317947388e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1829340457916260e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="1" Cut="-5.6686811149120331e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8538267612457275e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="0" Cut="-1.3007201254367828e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1347494125366211e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="1" Cut="6.7746365070343018e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6714922189712524e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="-7.9858881235122681e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3833415508270264e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8232960700988770e-01" nType="-1"/>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1500174999237061e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0438026189804077e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="4" Cut="3.0547320556640625e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6173232793807983e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="5" Cut="2.9636256396770477e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0177955627441406e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="4" Cut="3.5602349853515625e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5803656578063965e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9090265035629272e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9815398454666138e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8002032041549683e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2933610677719116e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="1.3312610797584057e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0844389796257019e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.4785773456096649e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="2.4995443725585938e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9891995489597321e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.1911784580024150e-01" itree="9">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.2128381729125977e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7955501079559326e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.3485620117187500e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2153986692428589e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="4.8911349487304688e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3115761280059814e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="-7.6794433593750000e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4071897268295288e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="3" Cut="-8.5050061345100403e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5257511138916016e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="1" Cut="9.3430006504058838e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5961179733276367e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="3.7782064819335938e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7296457290649414e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="1" Cut="7.4309790134429932e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3636807203292847e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="1" Cut="4.5896577835083008e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4988610744476318e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6096639633178711e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="4" Cut="3.5905023193359375e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3346139192581177e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="4" Cut="3.4166574096679688e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7639902830123901e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0631438493728638e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="5" Cut="5.1558014005422592e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4228913784027100e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="4" Cut="3.0348986816406250e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9770393371582031e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3565906286239624e-01" nType="1"/>
                              <Node pos="r" depth="12" NCoef="0" IVar="0" Cut="4.7667879611253738e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1033765077590942e-01" nType="0">
                                <Node pos="l" depth="13" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9486657381057739e-01" nType="1"/>
                                <Node pos="r" depth="13" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2861750721931458e-01" nType="-1"/>
                              </Node>
                            </Node>
                            <Node pos="r" depth="11" NCoef="0" IVar="3" Cut="-6.4616650342941284e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6534544229507446e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8858132362365723e-01" nType="1"/>
                              <Node pos="r" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8844576478004456e-01" nType="-1"/>
                            </Node>
                          </Node>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="3" Cut="-5.9896755218505859e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8562526702880859e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="4" Cut="3.9282882690429688e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4673290252685547e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2323915958404541e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6038097143173218e-01" nType="-1"/>
                          </Node>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0158557891845703e-01" nType="-1"/>
                        </Node>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4924775362014771e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0051573514938354e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="3" Cut="-9.1659647226333618e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6414089202880859e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6536698341369629e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1984543204307556e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9220523834228516e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2612165808677673e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="2.7772698974609375e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2624974399805069e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.1128721133229503e-01" itree="10">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.2128381729125977e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8914626240730286e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="1.2304751873016357e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2590590715408325e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="9.8341172561049461e-03" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4075735807418823e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="-9.0320222079753876e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7320713996887207e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3891597986221313e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="0" Cut="-7.9023522138595581e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5482310056686401e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="4" Cut="3.6121469116210938e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9382188320159912e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="-7.6216089725494385e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9763010740280151e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="3" Cut="-5.3534644842147827e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0805574655532837e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5322819948196411e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6936765313148499e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="4" Cut="3.4550555419921875e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9233108758926392e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8519345521926880e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4817379713058472e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="2.2867949306964874e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1495206356048584e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="0" Cut="3.8631704449653625e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4112654924392700e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0440489053726196e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="1" Cut="-3.8856208324432373e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1448112726211548e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="2" Cut="-5.9626096487045288e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6189757585525513e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.4237966537475586e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="4" Cut="3.7610284423828125e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8350200057029724e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5496412515640259e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8119861483573914e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="0" Cut="8.7119871377944946e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5147269964218140e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0320490598678589e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3819645643234253e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="5" Cut="9.8752565681934357e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3434396386146545e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2151042222976685e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9068445563316345e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="0" Cut="1.2551005184650421e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2056307196617126e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4090094566345215e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.4539136886596680e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="4.5226497650146484e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1002796292304993e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.7986813612087830e-01" itree="11">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="3.5033490657806396e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7668027877807617e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.1056086730957031e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0330275297164917e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="2.4835328674316406e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1292788982391357e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.8125447034835815e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="1.5793681144714355e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0346201658248901e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="5" Cut="2.3158381879329681e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1394486427307129e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="1" Cut="-9.0161150693893433e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2113729715347290e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="5" Cut="1.8337975442409515e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3260946273803711e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8019580841064453e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="4" Cut="4.0247271728515625e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2489668130874634e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="3" Cut="-2.7018672227859497e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4720276594161987e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3114299774169922e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="3" Cut="-8.1028658151626587e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3319638967514038e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1113461256027222e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="0" Cut="-1.3029992580413818e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1438909769058228e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="4" Cut="3.5335144042968750e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5923813581466675e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="-1" Cut="-6.7548531293869019e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2817722558975220e-01" nType="1"/>
                              <Node pos="r" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8919439315795898e-01" nType="-1"/>
                            </Node>
                            <Node pos="r" depth="11" NCoef="0" IVar="0" Cut="9.0881258249282837e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8618939518928528e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="2" Cut="-4.7547391057014465e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2461564540863037e-01" nType="0">
                                <Node pos="l" depth="13" NCoef="0" IVar="1" Cut="1.0769039392471313e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8351528644561768e-01" nType="0">
                                  <Node pos="l" depth="14" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0429056882858276e-01" nType="1"/>
                                  <Node pos="r" depth="14" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6809107065200806e-01" nType="-1"/>
                                </Node>
                                <Node pos="r" depth="13" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1898378729820251e-01" nType="-1"/>
                              </Node>
                              <Node pos="r" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5967651009559631e-01" nType="-1"/>
                            </Node>
                          </Node>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="1" Cut="1.1423875391483307e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7956481575965881e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="1" Cut="1.0250313282012939e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0561583042144775e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4129570722579956e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4215899705886841e-01" nType="-1"/>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2148315906524658e-01" nType="-1"/>
                      </Node>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1855332255363464e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8039931654930115e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0741211771965027e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.0966862142086029e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.8679596034781374e-01" itree="12">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="3.5033490657806396e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9444586038589478e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="2.3165144920349121e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1901435852050781e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="-7.9966312646865845e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2872735261917114e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="4.6161264038085938e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4086774587631226e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="0" Cut="-5.8745610713958740e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5158305168151855e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6613388061523438e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="4" Cut="2.6041772460937500e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4492747783660889e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3668024539947510e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="1" Cut="3.5702627897262573e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3712457418441772e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="1" Cut="5.8955162763595581e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9918010234832764e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.8219532966613770e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="5" Cut="4.9624118953943253e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3843247890472412e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7131227254867554e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4237217307090759e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="4" Cut="3.3786639404296875e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1258307695388794e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="1" Cut="-1.8703636527061462e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5095070600509644e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="0" Cut="1.3882137835025787e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1193126440048218e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3348647356033325e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9277302622795105e-01" nType="-1"/>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="1" Cut="-4.4011747837066650e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0080573558807373e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8997005224227905e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9040189981460571e-01" nType="-1"/>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="1" Cut="2.8923753648996353e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6528729796409607e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="1" Cut="-6.9092446565628052e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1921594142913818e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="9.3503504991531372e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0365861654281616e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2985042929649353e-01" nType="-1"/>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0808544158935547e-01" nType="-1"/>
                      </Node>
                    </Node>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2574229836463928e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="-1.1919269561767578e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6002700924873352e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7869607210159302e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="2" Cut="-8.6099129915237427e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0853542089462280e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1486688852310181e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1714552640914917e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.6411449909210205e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.7788388138022796e-01" itree="13">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="3.5033490657806396e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9667105078697205e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.1865931701660156e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1859515905380249e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="7.3525160551071167e-03" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2901214361190796e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8330812454223633e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="1.5718843936920166e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1981264352798462e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="0" Cut="-6.5663141012191772e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3040266036987305e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="0" Cut="-4.1363707184791565e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5013626813888550e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="-7.6306718587875366e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5648394823074341e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="4" Cut="4.6024871826171875e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3815472126007080e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="4" Cut="2.9661596679687500e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4831087589263916e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="1" Cut="-8.0610111355781555e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1363112926483154e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0457857847213745e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8941010236740112e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="4" Cut="3.0629119873046875e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3556799888610840e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="5" Cut="2.8196504339575768e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4908990859985352e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3698285818099976e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="5" Cut="4.1761491447687149e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3506451845169067e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="4" Cut="3.3362374877929688e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5825561285018921e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6706532239913940e-01" nType="1"/>
                              <Node pos="r" depth="12" NCoef="0" IVar="4" Cut="3.5111511230468750e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3526324033737183e-01" nType="0">
                                <Node pos="l" depth="13" NCoef="0" IVar="0" Cut="4.8454460501670837e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6396007537841797e-01" nType="0">
                                  <Node pos="l" depth="14" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8725663423538208e-01" nType="1"/>
                                  <Node pos="r" depth="14" NCoef="0" IVar="3" Cut="-5.7909041643142700e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0984191894531250e-01" nType="0">
                                    <Node pos="l" depth="15" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7370084524154663e-01" nType="1"/>
                                    <Node pos="r" depth="15" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4363927841186523e-01" nType="-1"/>
                                  </Node>
                                </Node>
                                <Node pos="r" depth="13" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1001304984092712e-01" nType="-1"/>
                              </Node>
                            </Node>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2649465799331665e-01" nType="-1"/>
                          </Node>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8681089878082275e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0761914849281311e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="1" Cut="-1.7839960753917694e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5169267058372498e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4329138994216919e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="-5.3140759468078613e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2042362689971924e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0947861075401306e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.4882017076015472e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.7547418815441471e-01" itree="14">
      <Node pos="s" depth="0" NCoef="0" IVar="1" Cut="2.9845099449157715e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0266063213348389e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="8.3924931287765503e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2290445566177368e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="4.7009371948242188e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4287433624267578e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3904225826263428e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="-7.9004019498825073e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3285992145538330e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="5" Cut="1.3028024695813656e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5627721548080444e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="3" Cut="-3.1588110327720642e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6767678260803223e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2509628534317017e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="4" Cut="3.7683770751953125e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5412405729293823e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="1" Cut="-3.2461166381835938e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8179467916488647e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="0" Cut="-2.8183789923787117e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6423797607421875e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="-5.3088653087615967e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.4234962463378906e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="3" Cut="-6.0303431749343872e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0814422369003296e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.4087125062942505e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9624875187873840e-01" nType="-1"/>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="1" Cut="-4.5840188860893250e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8712244629859924e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="0" Cut="1.2393208593130112e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5526936054229736e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.4887156486511230e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6320047974586487e-01" nType="-1"/>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1786161661148071e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="3" Cut="-5.6872838735580444e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0692772865295410e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0998809337615967e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2625290155410767e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3713539838790894e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="9.8970815539360046e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3035843968391418e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="3" Cut="-4.3022421002388000e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4390189647674561e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="1.4034873247146606e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0111049413681030e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="3.4746191406250000e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5480682849884033e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4964448213577271e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.1624283492565155e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.3058251771426186e-01" itree="15">
      <Node pos="s" depth="0" NCoef="0" IVar="1" Cut="2.9845099449157715e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1035928726196289e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="8.3924931287765503e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2870059013366699e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="-4.5754116773605347e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5383086204528809e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="7.1244198083877563e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6746679544448853e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="1.1152708530426025e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3900130987167358e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="4" Cut="4.1442404174804688e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4942315816879272e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="4" Cut="3.4024737548828125e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6744307279586792e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="3.5930822753906250e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2330716848373413e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="3" Cut="-8.4428024291992188e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1998478174209595e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8841665983200073e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="5" Cut="6.0946416109800339e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8350581526756287e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="3" Cut="-7.1854394674301147e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6228297948837280e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8809652328491211e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7700175642967224e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="0" Cut="5.1549505442380905e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0494430065155029e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1523232460021973e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.7527770400047302e-01" nType="-1"/>
                      </Node>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6556991338729858e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-7.8115493059158325e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2304750680923462e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="3" Cut="-5.1547324657440186e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6052058935165405e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2544900178909302e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="3" Cut="-7.2417354583740234e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0711947679519653e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8111214637756348e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4355845451354980e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="-7.2451972961425781e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6147695183753967e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="0" Cut="2.0511574745178223e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2924273014068604e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.8872665405273438e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7277945280075073e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="3" Cut="-6.9937264919281006e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1709336042404175e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4954481124877930e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8391368985176086e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8266646862030029e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.1723021566867828e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.3199878766562998e-01" itree="16">
      <Node pos="s" depth="0" NCoef="0" IVar="1" Cut="2.9845099449157715e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0654995441436768e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="8.3924931287765503e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2304112911224365e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="2.9772653198242188e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4066550731658936e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="2.7115072631835938e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9798526763916016e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1338111162185669e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="3" Cut="-6.8960487842559814e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0213062763214111e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2258654832839966e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6663204431533813e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="6.3711160421371460e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3032672405242920e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8163722753524780e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="0" Cut="2.8772017359733582e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2131646871566772e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="4" Cut="3.1240692138671875e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4404020309448242e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="1" Cut="-5.9147453308105469e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5764120817184448e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0601975917816162e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="4" Cut="4.0254800415039062e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4423546791076660e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="1" Cut="-9.7069159150123596e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8520627021789551e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="9.0557947754859924e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3951236009597778e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7175326943397522e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="4" Cut="4.3345312500000000e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8950567841529846e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5052858591079712e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0142357349395752e-01" nType="-1"/>
                      </Node>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2356565594673157e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="1.0393673181533813e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3354910612106323e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="0" Cut="2.0511574745178223e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5330491662025452e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="1.3556545972824097e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9114814400672913e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5306714773178101e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="5" Cut="9.1652922332286835e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5438915491104126e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0362432003021240e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1064295172691345e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.5897583365440369e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.5293734588730349e-01" itree="17">
      <Node pos="s" depth="0" NCoef="0" IVar="3" Cut="1.7496907711029053e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0326740741729736e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="1.5218083858489990e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1749914884567261e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="8.5223227739334106e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2779060602188110e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-9.1424506902694702e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3976833820343018e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3992041349411011e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="1" Cut="-6.4237827062606812e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3447914123535156e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="0" Cut="6.1255252361297607e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4588031768798828e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2590029239654541e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="4" Cut="4.0600650024414062e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3431260585784912e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="3" Cut="-3.6562195420265198e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6154376268386841e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.6894611120223999e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="3" Cut="-5.5022537708282471e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4229688644409180e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="5" Cut="4.9098141491413116e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8991360664367676e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="-1.2889763712882996e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7347401380538940e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="2" Cut="-6.9757395982742310e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5223095417022705e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="-7.2276628017425537e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3366341590881348e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="5" Cut="1.0161618888378143e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6524450182914734e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7253855466842651e-01" nType="1"/>
                              <Node pos="r" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6033496260643005e-01" nType="-1"/>
                            </Node>
                          </Node>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="2" Cut="-8.1476217508316040e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6099573373794556e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="0" Cut="-1.3228064775466919e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0498330593109131e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2686812877655029e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3713304400444031e-01" nType="-1"/>
                          </Node>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7402501702308655e-01" nType="-1"/>
                        </Node>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="0" Cut="-1.1449163407087326e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7479271888732910e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5389797687530518e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2902490496635437e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="5" Cut="6.4021624624729156e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6346181631088257e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6804293394088745e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7793925404548645e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="4.9733102321624756e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7983828186988831e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0290431976318359e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="-3.1492689251899719e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1710060834884644e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="3.9682513427734375e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7006422877311707e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6268533915281296e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.2142938509659085e-01" itree="18">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.2128381729125977e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0501883029937744e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-1.6689208149909973e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2010047435760498e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="9.8371475934982300e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2602899074554443e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="-7.3777937889099121e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9556466341018677e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="7.1229779720306396e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1480251550674438e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="4" Cut="2.9700573730468750e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2900308370590210e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="1.6599959135055542e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1085826158523560e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="5" Cut="1.9076257944107056e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1417005062103271e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0379713773727417e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="3" Cut="-4.5061707496643066e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0298130512237549e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="4" Cut="4.2484429931640625e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1955598592758179e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4355438947677612e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="3" Cut="-7.7149403095245361e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9244710803031921e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="3" Cut="-7.0478618144989014e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2265220880508423e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0363515615463257e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="2" Cut="-5.9252858161926270e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8416483402252197e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="2" Cut="-7.9296582937240601e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2729427814483643e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="-1" Cut="-5.9397202730178833e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8959728479385376e-01" nType="1"/>
                              <Node pos="r" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3389093875885010e-01" nType="-1"/>
                            </Node>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9018341898918152e-01" nType="-1"/>
                          </Node>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="2" Cut="-7.0702713727951050e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3014755845069885e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3269547224044800e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6553001403808594e-01" nType="-1"/>
                        </Node>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1683164238929749e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="3" Cut="-6.7619419097900391e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6828395128250122e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5967968702316284e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="1.0351934432983398e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1416448354721069e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1804638504981995e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.3469743728637695e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.8249996502534375e-01" itree="19">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.2128381729125977e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9871301651000977e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.3485620117187500e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1157623529434204e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="9.1439254581928253e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1650935411453247e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-2.5062698125839233e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3725856542587280e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9192880392074585e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="4" Cut="3.2525421142578125e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2042001485824585e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="5" Cut="4.3655894696712494e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9559905529022217e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3075652122497559e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="1" Cut="-1.1539931595325470e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1647973060607910e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3743346929550171e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8055667281150818e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="1" Cut="-1.7590023577213287e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9738562107086182e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="4" Cut="4.2937380981445312e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3324127197265625e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="1" Cut="1.8983682990074158e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7968097925186157e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1486729383468628e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="5" Cut="3.6823652684688568e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2406859397888184e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2323331832885742e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5510655641555786e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9636671543121338e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="2" Cut="-6.4712405204772949e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4199717044830322e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3470253944396973e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4631633758544922e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-2.7752774953842163e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8845797777175903e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="3" Cut="-4.9994990229606628e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0724852085113525e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="3.5816748046875000e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1867731809616089e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="1" Cut="-4.4974640011787415e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7076264023780823e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="3" Cut="-7.9061013460159302e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4940128326416016e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.0624032020568848e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2293632030487061e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="2" Cut="-5.6284362077713013e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2714563012123108e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="4" Cut="3.5448641967773438e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7091507911682129e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1288553476333618e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0974020957946777e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3295539021492004e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.6558566093444824e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9474275708198547e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.6265308856964111e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.0979377376170039e-01" itree="20">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.2128381729125977e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0469112396240234e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="1.2304751873016357e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1547396183013916e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="1.4359744265675545e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2344822883605957e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-9.1610723733901978e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3118753433227539e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4910537004470825e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="3" Cut="-6.8316620588302612e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2265810966491699e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="1" Cut="9.5091223716735840e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4693323373794556e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5156877040863037e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="2" Cut="-5.3139770030975342e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3449648618698120e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="4.7465577721595764e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9943461418151855e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="2" Cut="-7.2046738862991333e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1322054862976074e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="6.0533601790666580e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7047915458679199e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="2" Cut="-6.6371560096740723e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4279772043228149e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="2" Cut="-5.9335815906524658e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2384078502655029e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0627591609954834e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3564149737358093e-01" nType="-1"/>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0798235535621643e-01" nType="-1"/>
                      </Node>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="0" Cut="-7.2056335210800171e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8525834083557129e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="2" Cut="-7.8498917818069458e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0241899490356445e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8350279331207275e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="2" Cut="-7.1958160400390625e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7579157352447510e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="4" Cut="2.8874761962890625e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0685918331146240e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="5" Cut="1.1251021176576614e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4574203491210938e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8101960420608521e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9241632223129272e-01" nType="-1"/>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8390880823135376e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5413205623626709e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9786061644554138e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4881772994995117e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="3" Cut="-1.6846904158592224e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5488134026527405e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2120560407638550e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9057905077934265e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.0487181842327118e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.2064783921088896e-01" itree="21">
      <Node pos="s" depth="0" NCoef="0" IVar="1" Cut="1.3050832748413086e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9992480874061584e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.4865368652343750e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1905077695846558e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9365483522415161e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="2" Cut="-2.1259845793247223e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0941258668899536e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.4207827758789062e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1442342996597290e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="4" Cut="3.5270797729492188e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3122901916503906e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8409687280654907e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="0" Cut="-5.8447676897048950e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1882910728454590e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8552920818328857e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="0" Cut="6.2337732315063477e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0042945146560669e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="0" Cut="1.1523458957672119e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7144439220428467e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3438266515731812e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9898564815521240e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="4" Cut="4.2444720458984375e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7650527954101562e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2996885776519775e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="3" Cut="-4.9501180648803711e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4816642999649048e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3442132472991943e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="3.7640853881835938e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1531464457511902e-01" nType="-1"/>
                      </Node>
                    </Node>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="4" Cut="3.2514343261718750e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8654544353485107e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="2" Cut="-7.4739325046539307e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1992845535278320e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="2" Cut="-5.2335357666015625e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8186864852905273e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2310507297515869e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7466111183166504e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="5" Cut="1.0004603862762451e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2028313875198364e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5827867984771729e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.8233850002288818e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="1" Cut="-1.5043669939041138e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9346417784690857e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0385284423828125e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2113683223724365e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8911256194114685e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="0" Cut="9.8680192232131958e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5682755708694458e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="7.6644964516162872e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5461669564247131e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7373309135437012e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4698742628097534e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.0989158600568771e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.3487124554813424e-01" itree="22">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.2128381729125977e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9439337849617004e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-5.3518116474151611e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0246745347976685e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-6.0083538293838501e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2970671653747559e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="3.1907960772514343e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7224053144454956e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="1.3928839564323425e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9999251365661621e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6836313605308533e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-6.3262474536895752e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0084161758422852e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="2" Cut="-7.4004375934600830e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7331895828247070e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7554062604904175e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6801793575286865e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="3" Cut="-6.6811454296112061e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7863486409187317e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="1" Cut="-5.0503873825073242e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0252348184585571e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="1" Cut="-2.7046328783035278e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4711604118347168e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4474987983703613e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="3" Cut="-7.5221145153045654e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9316006898880005e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8688187599182129e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8608947396278381e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="3" Cut="-8.2202124595642090e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4906637072563171e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4872244596481323e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5448923707008362e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5544410347938538e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="2.9964376831054688e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5992335677146912e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="-8.2699948549270630e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7621184587478638e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8460110425949097e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="5" Cut="1.3356103003025055e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5344957709312439e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="2" Cut="-7.6007699966430664e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8560774326324463e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="4" Cut="4.2201510620117188e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2357167005538940e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="3" Cut="-3.9253142476081848e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9420138597488403e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.9543131589889526e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6039453148841858e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0436691045761108e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9550828933715820e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2679834961891174e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4778228402137756e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.3895573616027832e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.4826345113110640e-01" itree="23">
      <Node pos="s" depth="0" NCoef="0" IVar="3" Cut="-1.0707332938909531e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9877184629440308e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="7.3525160551071167e-03" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0874984264373779e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3417142629623413e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="4.9400643920898438e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0002169609069824e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-7.3950618505477905e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0793224573135376e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="2" Cut="-2.3491564393043518e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2750962972640991e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="4" Cut="3.1781625366210938e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3603971004486084e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="2" Cut="-5.4578679800033569e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9499406814575195e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.8526824712753296e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="3" Cut="-7.3058813810348511e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1519554853439331e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8571892976760864e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5151793956756592e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="3" Cut="-8.1975650787353516e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1527643203735352e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="2" Cut="-6.4920115470886230e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4490840435028076e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="2" Cut="-4.4603630900382996e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8554685115814209e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="2" Cut="-5.3359252214431763e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1915266513824463e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0073837041854858e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="2" Cut="-5.9330683946609497e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7906627655029297e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5687721967697144e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9924612045288086e-01" nType="-1"/>
                          </Node>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9959960579872131e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="2" Cut="-7.0583307743072510e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6986043453216553e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7103615999221802e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7742674350738525e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6858513951301575e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1256055235862732e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="5" Cut="2.5691121816635132e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7284537553787231e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="5" Cut="9.1457791626453400e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9649670720100403e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="5" Cut="5.8945313096046448e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8405214548110962e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.4071705341339111e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="5" Cut="4.3774288147687912e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0212895870208740e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2354099750518799e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8010233640670776e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="5" Cut="1.3651342689990997e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2380562424659729e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3623944520950317e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3597552776336670e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5327383875846863e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6209464073181152e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0645734071731567e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.3460302323956664e-01" itree="24">
      <Node pos="s" depth="0" NCoef="0" IVar="1" Cut="1.3050832748413086e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0772398710250854e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.4865368652343750e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2078157663345337e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4232105016708374e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="2" Cut="-7.2339802980422974e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1443547010421753e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="4.1803717041015625e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3255438804626465e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="3" Cut="-4.3459928035736084e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6050783395767212e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2921240329742432e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="5" Cut="1.8141134083271027e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3722774982452393e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="4" Cut="3.6502239990234375e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5860483646392822e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3397967815399170e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="4" Cut="3.1664923095703125e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2684235572814941e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="0" Cut="2.4539050459861755e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0275727510452271e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8090271949768066e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6630275249481201e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="4" Cut="3.3874169921875000e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7854581475257874e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6328767538070679e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9373800158500671e-01" nType="-1"/>
                      </Node>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8377517461776733e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="3" Cut="-4.4375306367874146e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2497739195823669e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0937956571578979e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.8483447432518005e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="2.2656077519059181e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8630633950233459e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9100127220153809e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="5" Cut="4.0088552981615067e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7044184803962708e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="1" Cut="1.6409721970558167e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9690616130828857e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="4" Cut="3.3612304687500000e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5133390426635742e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0274231433868408e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0536376833915710e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="4" Cut="3.5576367187500000e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3976834416389465e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3200286626815796e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6731833219528198e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5205942392349243e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="0" Cut="1.3698570430278778e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0236154198646545e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2822500467300415e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.3476266860961914e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.5967062796120527e-01" itree="25">
      <Node pos="s" depth="0" NCoef="0" IVar="4" Cut="2.1292431640625000e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9332529306411743e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="5.2749737548828125e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0149095058441162e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="2.5954104614257812e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0876313447952271e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5525633096694946e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="1.7826678752899170e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0272059440612793e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="2" Cut="-9.6899342536926270e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0791847705841064e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="4" Cut="3.8913037109375000e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1544618606567383e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="3" Cut="-6.7569917440414429e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3861904144287109e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="5" Cut="8.8252767920494080e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7997620105743408e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="2" Cut="-7.1983051300048828e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2763077020645142e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.4971437454223633e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="2" Cut="-6.3746172189712524e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6121766567230225e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4678210020065308e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0730160474777222e-01" nType="-1"/>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="3" Cut="-4.7881659865379333e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1772391796112061e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1205041408538818e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0945363044738770e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="4" Cut="3.2099362182617188e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9617215991020203e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="1" Cut="-1.8745014071464539e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5054467916488647e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3495835065841675e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="5" Cut="7.3753379285335541e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8845219612121582e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0577368736267090e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1451910138130188e-01" nType="-1"/>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="2" Cut="-7.5139158964157104e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3269643187522888e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="3" Cut="-7.7448630332946777e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4674732685089111e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2898340225219727e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0262010693550110e-01" nType="-1"/>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.6037630438804626e-01" nType="-1"/>
                      </Node>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="0" Cut="8.4167152643203735e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7861674427986145e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="1" Cut="-5.4277960211038589e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9837478995323181e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6023114919662476e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="0" Cut="1.6752291470766068e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7362396121025085e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1985287666320801e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7815719842910767e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6661660671234131e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8034200668334961e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6455503106117249e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.7863934636116028e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.3186407983303070e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.2910984610326787e-01" itree="26">
      <Node pos="s" depth="0" NCoef="0" IVar="4" Cut="3.8881723022460938e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9082985520362854e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.1554389953613281e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1746267080307007e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="-7.9835391044616699e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3173154592514038e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="2.6545397949218750e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4881757497787476e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7281514406204224e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="1" Cut="3.8544291257858276e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3930264711380005e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="7.6767706871032715e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0971200466156006e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="1" Cut="1.3811013102531433e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1959192752838135e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="2" Cut="-7.7148205041885376e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4750436544418335e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9608157873153687e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="2" Cut="-6.9066631793975830e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3009188175201416e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="1" Cut="-4.4069665670394897e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6020665168762207e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="6.5734851360321045e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4696162939071655e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="5" Cut="9.2637777328491211e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8097741603851318e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6751167774200439e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6349946260452271e-01" nType="-1"/>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1120424866676331e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="3.2759405517578125e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0825492143630981e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="1.1235339194536209e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3602988123893738e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3812068700790405e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4398332238197327e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.6586997509002686e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="2" Cut="-3.7000119686126709e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4830560684204102e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="4.1553521156311035e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6336856484413147e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="4.4481222534179688e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5819755792617798e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5605682134628296e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7301557660102844e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="8.5183513164520264e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3004548549652100e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="3" Cut="-5.2294552326202393e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7989562153816223e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3048616647720337e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4806802272796631e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4198716282844543e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.8185802698135376e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.2846951385577918e-01" itree="27">
      <Node pos="s" depth="0" NCoef="0" IVar="3" Cut="-5.0664845854043961e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9366465210914612e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="-4.9627467989921570e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0050324201583862e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="4.6161264038085938e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1417607069015503e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="1.2610441446304321e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2187609672546387e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="3" Cut="-4.1360282897949219e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2889877557754517e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3794142007827759e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="4" Cut="2.5128265380859375e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1887792348861694e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9285243749618530e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="4" Cut="2.7223489379882812e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0824654102325439e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="5" Cut="1.9269706681370735e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1882058382034302e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="1" Cut="-1.8745014071464539e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3319865465164185e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="4" Cut="3.1351220703125000e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7732027769088745e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.9333281517028809e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="5" Cut="8.8280767202377319e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3878778219223022e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="5.3449515253305435e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2811446189880371e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="-6.4909029006958008e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3184426426887512e-01" nType="-1"/>
                          </Node>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="1" Cut="-4.2949262261390686e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9387165904045105e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="2" Cut="-5.9731173515319824e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3441262245178223e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2813627719879150e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3136423826217651e-01" nType="-1"/>
                          </Node>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1855496168136597e-01" nType="-1"/>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0653017163276672e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3681845664978027e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3338599801063538e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2573165893554688e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="0" Cut="-9.9842500686645508e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5716363191604614e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5947595834732056e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-5.6961447000503540e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0537622570991516e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="5" Cut="8.1288151443004608e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0753974914550781e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7032591104507446e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4997689127922058e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2854220271110535e-01" nType="-1"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9272490739822388e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.4633323572090049e-01" itree="28">
      <Node pos="s" depth="0" NCoef="0" IVar="3" Cut="-3.3270725607872009e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0432735681533813e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="-6.3962972164154053e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1638573408126831e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-6.2802028656005859e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2887845039367676e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="4.5957705378532410e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6197047233581543e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9614064693450928e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="3" Cut="-5.3536117076873779e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3186529874801636e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="0" Cut="1.2545222416520119e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7555681467056274e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="-1.8782085180282593e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4761841297149658e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="1" Cut="-1.6730290651321411e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8114582896232605e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2380776405334473e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1884461045265198e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="3" Cut="-4.4700917601585388e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4076952338218689e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3787618875503540e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6925017833709717e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="4.4103457641601562e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9882942438125610e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="2" Cut="-2.7091923356056213e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1736432313919067e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3560414314270020e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="0" Cut="4.5607447624206543e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9604400992393494e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="0" Cut="2.1600390970706940e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7456660270690918e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.4236834049224854e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="1" Cut="-1.0278173536062241e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9605041742324829e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8880305290222168e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1890400648117065e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="5" Cut="4.3272562325000763e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4160577654838562e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="5" Cut="1.2654300034046173e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9728021025657654e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7457822561264038e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0603786706924438e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4126782417297363e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2219079136848450e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="0" Cut="-1.1267726421356201e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5537081360816956e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="-8.7823212146759033e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8291248083114624e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8161860704421997e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1207611560821533e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9429089426994324e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="5" Cut="8.4428012371063232e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2002505064010620e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="5.1904413849115372e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0590974092483521e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2215447425842285e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1994163393974304e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9248961806297302e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.2731565607504650e-01" itree="29">
      <Node pos="s" depth="0" NCoef="0" IVar="3" Cut="-5.0664845854043961e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0172942876815796e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="9.8446480929851532e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0649905204772949e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-8.2188093662261963e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3102731704711914e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="-1.5291351824998856e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5943560600280762e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="1.4108587801456451e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6097217798233032e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="2" Cut="-7.6101535558700562e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0778883695602417e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="0" Cut="7.8812491893768311e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5952298641204834e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="-5.1195573806762695e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2392675876617432e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2001831531524658e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2710489034652710e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-8.3293294906616211e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1929951310157776e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="5" Cut="8.8634319603443146e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9194118380546570e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="4.4536486816406250e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0662219524383545e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="3" Cut="-3.2222494482994080e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1890945434570312e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4316171407699585e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="4" Cut="3.6095205688476562e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0943708419799805e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="5" Cut="5.8979310095310211e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5101948976516724e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9556623697280884e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="5" Cut="4.7901164740324020e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1396280527114868e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="5" Cut="3.7302628159523010e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5236601829528809e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9951111078262329e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="2" Cut="-5.6867837905883789e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1503783464431763e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9416097402572632e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="1" Cut="-3.2094648480415344e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6738120913505554e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7563954591751099e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7436613440513611e-01" nType="-1"/>
                          </Node>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2872608304023743e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="4" Cut="3.8250677490234375e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6463146805763245e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="4" Cut="4.0301394653320312e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0386917591094971e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7532793283462524e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5764613151550293e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8048505783081055e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1432875394821167e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7879836559295654e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4862864017486572e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.3552888799986446e-01" itree="30">
      <Node pos="s" depth="0" NCoef="0" IVar="2" Cut="-4.4088792800903320e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1052379608154297e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="4.5351422119140625e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2480763196945190e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-7.0012885332107544e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0619771480560303e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9132792949676514e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5429188013076782e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="2" Cut="-9.8781037330627441e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1234090328216553e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-9.0642094612121582e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2030569314956665e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7177563905715942e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="5" Cut="1.2832601554691792e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1128858327865601e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="4" Cut="3.8539294433593750e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2306741476058960e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="1" Cut="6.7423689365386963e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6012195348739624e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="1" Cut="-3.8749030232429504e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8964997529983521e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="0" Cut="3.9040824770927429e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3867235183715820e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.5521117448806763e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="0" Cut="-1.2837162613868713e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1093729734420776e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="6.0642443597316742e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9211071729660034e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="0" Cut="8.7359614670276642e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3580576181411743e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0960680246353149e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4537666440010071e-01" nType="-1"/>
                          </Node>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="4" Cut="3.0248236083984375e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2373528480529785e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1983695030212402e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="2" Cut="-7.0172047615051270e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5500364899635315e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5488187074661255e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3201447129249573e-01" nType="-1"/>
                        </Node>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="5" Cut="7.3932513594627380e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4473946094512939e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1216858625411987e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9751550555229187e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="4" Cut="4.2404983520507812e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5782530307769775e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4090857505798340e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="3.3384010195732117e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1455352306365967e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1309517621994019e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7852588295936584e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="5" Cut="7.0413462817668915e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4802162051200867e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="3.1146063232421875e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4663079977035522e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2399351596832275e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1918775439262390e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="1.4690648019313812e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7396481633186340e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.2472585291769220e-01" itree="31">
      <Node pos="s" depth="0" NCoef="0" IVar="2" Cut="-3.2512813806533813e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1443266868591309e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="3.7807229906320572e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2177542448043823e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="4.9564234912395477e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3777664899826050e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2211060523986816e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-4.6392172574996948e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2833944559097290e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="8.1369763612747192e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9222745895385742e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="5" Cut="2.2801358997821808e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1787734031677246e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="5" Cut="6.0146272182464600e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2950125932693481e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="1" Cut="-7.9805445671081543e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4558020830154419e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="4" Cut="3.0774224853515625e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6368088722229004e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1455723047256470e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="2" Cut="-7.7667325735092163e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4714423418045044e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="2" Cut="-7.0621192455291748e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8589726686477661e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.7855509519577026e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="2" Cut="-6.4264434576034546e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9356180429458618e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="-5.4652822017669678e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8688116073608398e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6475843191146851e-01" nType="-1"/>
                          </Node>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="2" Cut="-8.4626048803329468e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8725393414497375e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5627989768981934e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1203519701957703e-01" nType="-1"/>
                        </Node>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2171841859817505e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1026404500007629e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9761412143707275e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="5" Cut="2.1108506247401237e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8069143295288086e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.1032824707031250e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4144906997680664e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="1.4461389742791653e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9049540758132935e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3267160654067993e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="-1.0192155092954636e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1540145874023438e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1028609275817871e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4172889590263367e-01" nType="-1"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="5" Cut="7.7420741319656372e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3875622749328613e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5354720354080200e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0585604906082153e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.2082271636997142e-01" itree="32">
      <Node pos="s" depth="0" NCoef="0" IVar="2" Cut="-4.4088792800903320e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0544416904449463e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="4.5351422119140625e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1792275905609131e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="5.0073077392578125e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8407437801361084e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5139299631118774e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7050502896308899e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="0" Cut="8.1997221708297729e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0771385431289673e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="5.4651778936386108e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1845508813858032e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5282028913497925e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="4" Cut="2.8723785400390625e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0960320234298706e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6016089916229248e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="4" Cut="2.9875549316406250e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9379411339759827e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="4" Cut="4.2882601928710938e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0542360544204712e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="2" Cut="-5.4681563377380371e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2083331346511841e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="4" Cut="3.2310876464843750e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3858995437622070e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6699147224426270e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="1" Cut="-3.2932326197624207e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1671773195266724e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2209600210189819e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="3" Cut="-3.2307645678520203e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8136648535728455e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3961017131805420e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="3" Cut="-5.5027508735656738e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5367234945297241e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="1" Cut="-3.7516470998525620e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1247763633728027e-01" nType="0">
                                <Node pos="l" depth="13" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7091510295867920e-01" nType="1"/>
                                <Node pos="r" depth="13" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4030731916427612e-01" nType="-1"/>
                              </Node>
                              <Node pos="r" depth="12" NCoef="0" IVar="-1" Cut="5.3603559732437134e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9273962378501892e-01" nType="-1"/>
                            </Node>
                          </Node>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6930292844772339e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2039695382118225e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3674609661102295e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2472663521766663e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="3" Cut="-4.2489531636238098e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5080712437629700e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="8.9051085710525513e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7753319144248962e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-6.9870698451995850e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4756778478622437e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8309388160705566e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9670132994651794e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0104642510414124e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1706437468528748e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.1537936244032538e-01" itree="33">
      <Node pos="s" depth="0" NCoef="0" IVar="4" Cut="2.2218183898925781e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1257765293121338e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="1.7826678752899170e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1719808578491211e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="9.8446480929851532e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2202862501144409e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="3.2744866609573364e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5582726001739502e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="0" Cut="5.7282310724258423e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1677432060241699e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.5719118118286133e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="4" Cut="3.4085760498046875e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6518840789794922e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4847457408905029e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8616513609886169e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="0" Cut="6.3381366431713104e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2027505636215210e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="2" Cut="-8.8059788942337036e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4561519622802734e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9279271364212036e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="0" Cut="-3.3453914523124695e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0706791877746582e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3717716932296753e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0481990575790405e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2814490199089050e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="6.7289717495441437e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0192171335220337e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="5" Cut="5.9994418174028397e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2525895833969116e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.6571565866470337e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="5" Cut="6.8360329605638981e-03" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0115185976028442e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3021546602249146e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="2" Cut="-7.8591269254684448e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8427248001098633e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="3" Cut="-6.4130914211273193e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5017322301864624e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4535832405090332e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9252614378929138e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="2" Cut="-7.3371690511703491e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6006825566291809e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="5" Cut="2.8023986145853996e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8300829529762268e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="1.8437637016177177e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5767339468002319e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="4" Cut="3.4352258300781250e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4170859456062317e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0649368762969971e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6192330718040466e-01" nType="-1"/>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7364560365676880e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="0" Cut="-1.3144378364086151e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4142335653305054e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5450326204299927e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="8.5434108972549438e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7967666983604431e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7249806523323059e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9268463850021362e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.4484491528393745e-01" itree="34">
      <Node pos="s" depth="0" NCoef="0" IVar="5" Cut="9.8442561924457550e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1401096582412720e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.7534844970703125e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4344671964645386e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="3.0767926025390625e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5871278047561646e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1155166625976562e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="2.2538100183010101e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3081005811691284e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="4" Cut="3.4313226318359375e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5278819799423218e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="4" Cut="3.8082809448242188e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9350818395614624e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.9312729835510254e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="2" Cut="-7.0864862203598022e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2512252330780029e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0056269168853760e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="4.3738150024414062e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4453585147857666e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2133700847625732e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0740272402763367e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2534092068672180e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="3" Cut="-9.1255396604537964e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9678501486778259e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3526409864425659e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="5" Cut="6.7288279533386230e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8841243982315063e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="5.9993922710418701e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0887465476989746e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1225041151046753e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="0" Cut="7.3629879951477051e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8947799205780029e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="3" Cut="-7.1431440114974976e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0882142782211304e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="3" Cut="-7.9313665628433228e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8839195966720581e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1494901180267334e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8791685700416565e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="2" Cut="-7.5265926122665405e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8557972908020020e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="3" Cut="-5.2812784910202026e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4714560508728027e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1196297407150269e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4791862368583679e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="5" Cut="3.7502203136682510e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4302999973297119e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="0" Cut="7.5609929859638214e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8836070299148560e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7585042715072632e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2485046386718750e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4449639916419983e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="3.2814157104492188e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0926599502563477e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="7.4337154626846313e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3220347166061401e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="1" Cut="-1.7600612342357635e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7547295689582825e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0826152563095093e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5501819849014282e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0394601821899414e-01" nType="-1"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.1596584883947173e-01" itree="35">
      <Node pos="s" depth="0" NCoef="0" IVar="3" Cut="-1.0707332938909531e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2305895090103149e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="1.2647539377212524e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2808445692062378e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="3.0774224853515625e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7070690393447876e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7586189508438110e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-6.4800935983657837e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3747439384460449e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="7.8812491893768311e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0017210245132446e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="3" Cut="-6.3641130924224854e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8871588706970215e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6063050031661987e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9255177974700928e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="0" Cut="1.7403892278671265e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1375967264175415e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7454904317855835e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-9.3901848793029785e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0631594657897949e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="3" Cut="-8.3118605613708496e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1132720708847046e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9935641288757324e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="4" Cut="3.0221228027343750e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0306111574172974e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="0" Cut="6.6235792636871338e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1477676630020142e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2118858098983765e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="0" Cut="3.1266006827354431e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9521127343177795e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="5" Cut="2.2713787853717804e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1702630519866943e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3967865705490112e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="4" Cut="3.7972665405273438e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9139964580535889e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="5" Cut="7.5698070228099823e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6656450033187866e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9289094209671021e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="0" Cut="-2.3427458107471466e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9546486139297485e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7409054040908813e-01" nType="1"/>
                              <Node pos="r" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2189472913742065e-01" nType="-1"/>
                            </Node>
                          </Node>
                          <Node pos="r" depth="10" NCoef="0" IVar="5" Cut="5.5883526802062988e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3312922120094299e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0954419374465942e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8420388102531433e-01" nType="-1"/>
                          </Node>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9451965689659119e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="1" Cut="3.4965120255947113e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4128584861755371e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2644789218902588e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5372009873390198e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0106028318405151e-01" nType="-1"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8922750949859619e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.1066610487523013e-01" itree="36">
      <Node pos="s" depth="0" NCoef="0" IVar="4" Cut="3.3327209472656250e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1004546880722046e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-8.7415057420730591e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3889459371566772e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7065280675888062e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="2.7382287597656250e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1584059000015259e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-6.8587243556976318e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4773145914077759e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="3.6771789193153381e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0965830087661743e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="3" Cut="-7.4378496408462524e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8052415251731873e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="2" Cut="-7.0656579732894897e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8130866289138794e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1738761663436890e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4685155153274536e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3547875285148621e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-5.5664765834808350e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1286507248878479e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2481472492218018e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1515881419181824e-01" nType="-1"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="3" Cut="-8.6093485355377197e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9575543403625488e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-3.7000119686126709e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0659042596817017e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="4.1553521156311035e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1655566692352295e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="1" Cut="9.4214940071105957e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7698947191238403e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.4197983741760254e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="1" Cut="-5.4311376065015793e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2208220958709717e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7286697626113892e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7131431102752686e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="1" Cut="-2.0941179990768433e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9747934937477112e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6398266553878784e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="2" Cut="-8.8810110092163086e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7838455438613892e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="0" Cut="1.1027649044990540e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0104397535324097e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="3" Cut="-4.3705177307128906e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4109388589859009e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="1" Cut="3.0086842179298401e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9745001792907715e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8224167823791504e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8316890001296997e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7539737820625305e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9808973670005798e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7933775782585144e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9684656262397766e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7702780961990356e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.0575089066540864e-01" itree="37">
      <Node pos="s" depth="0" NCoef="0" IVar="5" Cut="4.2384371161460876e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1432090997695923e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="2" Cut="-3.2512813806533813e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3005856275558472e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-8.6457502841949463e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4254579544067383e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="7.1612522006034851e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5719238519668579e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="5.4300092160701752e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1384326219558716e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="0" Cut="1.6344347596168518e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4050952196121216e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="0" Cut="3.9102563261985779e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8245897293090820e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3244220018386841e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="4" Cut="3.9683303833007812e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4439884424209595e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2888616323471069e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="0" Cut="8.1823647022247314e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9594724178314209e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7221925258636475e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0671840310096741e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="0" Cut="-1.3484738767147064e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9980053305625916e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="1" Cut="6.0743713378906250e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6062144041061401e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="3" Cut="-6.3326823711395264e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3176208734512329e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.3891940116882324e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6395739912986755e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7269797325134277e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0353068709373474e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-9.0784811973571777e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7297874093055725e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5865335464477539e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4610292315483093e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9901378750801086e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="1" Cut="-2.7257692813873291e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7991216182708740e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-6.8975007534027100e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1446121931076050e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="-5.3691047430038452e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7605290412902832e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-5.1934546232223511e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5840698480606079e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1747751235961914e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9291223883628845e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="3.2477282714843750e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2342025041580200e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3552776575088501e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4640592336654663e-01" nType="-1"/>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.0392021180454092e-01" itree="38">
      <Node pos="s" depth="0" NCoef="0" IVar="5" Cut="4.2384371161460876e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0841563940048218e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="2" Cut="-9.0392702817916870e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2749240398406982e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-8.9679205417633057e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3657609224319458e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7628520727157593e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-2.4261248111724854e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2500748634338379e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="5" Cut="5.4341711103916168e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3446805477142334e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="5" Cut="6.5880164504051208e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4772198200225830e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3519957065582275e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="3" Cut="-6.7566603422164917e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2884608507156372e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="5" Cut="2.0575028657913208e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5803865194320679e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="3" Cut="-4.0704330801963806e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7529538869857788e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="3.9174496459960938e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4387428760528564e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="1" Cut="-2.2885251790285110e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4615759849548340e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7589539289474487e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="5" Cut="1.2217903137207031e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0225508213043213e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9072685241699219e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2766392230987549e-01" nType="-1"/>
                          </Node>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3391039967536926e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="5" Cut="1.2672556936740875e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7894555330276489e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="1" Cut="-4.8235598206520081e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3892683982849121e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8635872602462769e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9301198124885559e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="4" Cut="3.3340487670898438e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3426918983459473e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7619833946228027e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5644534230232239e-01" nType="-1"/>
                      </Node>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4094040989875793e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6309245228767395e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5545804500579834e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="5" Cut="6.9959159009158611e-03" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6695289015769958e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4537665843963623e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="0" Cut="8.2488012313842773e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4903746247291565e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.0221551513671875e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6735212206840515e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3147193193435669e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="1" Cut="6.5132004022598267e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3861877918243408e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3682744503021240e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="-1.2645974755287170e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0592133998870850e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4593185782432556e-01" nType="-1"/>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.1593614723799140e-01" itree="39">
      <Node pos="s" depth="0" NCoef="0" IVar="5" Cut="2.8369825333356857e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1293712854385376e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="3.8881723022460938e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2669435739517212e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-8.1799370050430298e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4362487792968750e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.6950289916992188e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6608021259307861e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5120738744735718e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="0" Cut="9.2232733964920044e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4712152481079102e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="0" Cut="-8.8605648279190063e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8088141679763794e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="3" Cut="-4.3623214960098267e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0016036033630371e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.4379861354827881e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="0" Cut="6.9284550845623016e-03" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7282167673110962e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="5.3571563214063644e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6506922245025635e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="0" Cut="3.3237236738204956e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1573568582534790e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1518591642379761e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3755760788917542e-01" nType="-1"/>
                      </Node>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5485752820968628e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9788722991943359e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-8.8488179445266724e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6225839853286743e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4007112979888916e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7240138649940491e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="2" Cut="-7.0682817697525024e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0199919939041138e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="4.3827615356445312e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4178661108016968e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2394708395004272e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7871637344360352e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="4.5952502441406250e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5922070741653442e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="4" Cut="4.0592150878906250e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0264370441436768e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4969871044158936e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9809370040893555e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9991087317466736e-01" nType="-1"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="3" Cut="-5.4972583055496216e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5846301317214966e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="-3.4753203392028809e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2758973836898804e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2232872247695923e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1547110676765442e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="3.8006311035156250e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8331624865531921e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.0409515284824797e-01" itree="40">
      <Node pos="s" depth="0" NCoef="0" IVar="4" Cut="4.1658981323242188e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1642173528671265e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="1.5683845281600952e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3089988231658936e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-2.6626858115196228e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4069018363952637e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7490386962890625e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="7.5269170105457306e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3003758192062378e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="1" Cut="-8.2917875051498413e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6631296873092651e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="4" Cut="3.4185183715820312e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9790426492691040e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="-6.4294683933258057e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5389788150787354e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="5" Cut="1.2153116613626480e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3552722930908203e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="-7.1368008852005005e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9613561630249023e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5259708166122437e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2243716120719910e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="5" Cut="6.4079120755195618e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9542590975761414e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="5" Cut="3.8200058043003082e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0960791110992432e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="3" Cut="-6.5315181016921997e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9033548831939697e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1985697746276855e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8719355463981628e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="0" Cut="-8.3860248327255249e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6815165877342224e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="0" Cut="3.0293363332748413e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2202790975570679e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8888872861862183e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4582450389862061e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9114099740982056e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9138752222061157e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1338635087013245e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="2" Cut="-7.0207536220550537e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7392711043357849e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3130716085433960e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="4.6332232666015625e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0883412957191467e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.1663110751470677e-01" itree="41">
      <Node pos="s" depth="0" NCoef="0" IVar="4" Cut="4.1658981323242188e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1878958940505981e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.1854458618164062e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3547757863998413e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-3.7887036800384521e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4350835084915161e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="8.8816158473491669e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1524057388305664e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-4.9715054035186768e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3232240676879883e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="4" Cut="3.9527050781250000e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5195766687393188e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4797449111938477e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="3" Cut="-8.9313536882400513e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3261762857437134e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="4" Cut="3.7958963012695312e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4963064193725586e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="4" Cut="2.8584738159179688e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6808024644851685e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7221999168395996e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="0" Cut="-2.3896895349025726e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5443924665451050e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="3" Cut="-6.7488014698028564e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0288685560226440e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="1.6414549946784973e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5948611497879028e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="3" Cut="-7.8033393621444702e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4371136426925659e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2763273715972900e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8095968365669250e-01" nType="-1"/>
                          </Node>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="0" Cut="-5.2594965696334839e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9447527527809143e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="5" Cut="8.2084886729717255e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3940683603286743e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1098158359527588e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7780725359916687e-01" nType="-1"/>
                          </Node>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1786018013954163e-01" nType="-1"/>
                        </Node>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5677956938743591e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3820915222167969e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="5" Cut="9.1518059372901917e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1451236605644226e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5805176496505737e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9109361767768860e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5559242963790894e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="1" Cut="3.4870970249176025e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7036719322204590e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="1.3356103003025055e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0426703691482544e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="4.7357641601562500e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5928140878677368e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9274166822433472e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7126942873001099e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7712383270263672e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1747564077377319e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.9455421747350260e-01" itree="42">
      <Node pos="s" depth="0" NCoef="0" IVar="3" Cut="-3.3270725607872009e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1914304494857788e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="2.1262961626052856e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2642643451690674e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0502058267593384e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="5" Cut="1.7884589731693268e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2135539054870605e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="-9.8564231395721436e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2737742662429810e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1056411266326904e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="0" Cut="-6.7332720756530762e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2153444290161133e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="0" Cut="-3.6760431528091431e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3094792366027832e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="-7.6306718587875366e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3157212734222412e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="4" Cut="2.6064276123046875e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1912623643875122e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3546574115753174e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="4" Cut="2.8874322509765625e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1233613491058350e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="5" Cut="1.0083671659231186e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2336144447326660e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="3" Cut="-6.3773739337921143e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8909225463867188e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9260537624359131e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="4" Cut="3.3755200195312500e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0111663341522217e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8192986249923706e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0623462200164795e-01" nType="-1"/>
                          </Node>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="1" Cut="-1.6007591784000397e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9912318587303162e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="1" Cut="7.8010725975036621e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3708869218826294e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="3" Cut="-6.0577541589736938e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8108270168304443e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8846470117568970e-01" nType="1"/>
                              <Node pos="r" depth="12" NCoef="0" IVar="5" Cut="4.3076504021883011e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2812647819519043e-01" nType="0">
                                <Node pos="l" depth="13" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8864223957061768e-01" nType="1"/>
                                <Node pos="r" depth="13" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6972939372062683e-01" nType="-1"/>
                              </Node>
                            </Node>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0593263506889343e-01" nType="-1"/>
                          </Node>
                          <Node pos="r" depth="10" NCoef="0" IVar="4" Cut="3.2605386352539062e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5851716399192810e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4665076732635498e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="-5.3336799144744873e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2730540037155151e-01" nType="-1"/>
                          </Node>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0110212564468384e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4002932310104370e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2023867368698120e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="2" Cut="-7.5597119331359863e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6456965804100037e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4884320497512817e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="5.6398916989564896e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0368285775184631e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.4759575478241544e-01" itree="43">
      <Node pos="s" depth="0" NCoef="0" IVar="4" Cut="4.1658981323242188e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1971375942230225e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="1.5683845281600952e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3221094608306885e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="9.4116264581680298e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3981274366378784e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3332939147949219e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="1.3996353149414062e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3163695335388184e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="5" Cut="8.1512823700904846e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3965532779693604e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="2" Cut="-7.8875720500946045e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8028078079223633e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="2" Cut="-6.9484436511993408e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1343449354171753e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.6849925518035889e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="3" Cut="-5.8862680196762085e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7217568159103394e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2413724660873413e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="3" Cut="-7.6866036653518677e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2575093507766724e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3416326045989990e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5321208238601685e-01" nType="-1"/>
                      </Node>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="1" Cut="-1.9525146484375000e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9172377586364746e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4406979084014893e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9081728458404541e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="3" Cut="-8.0997520685195923e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0459051132202148e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9597933292388916e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="1" Cut="-4.6691301465034485e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8399898409843445e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="5" Cut="4.8500068485736847e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1495307683944702e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="1" Cut="-8.9666023850440979e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8194929361343384e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.6135909557342529e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="5" Cut="3.0197709798812866e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0790607929229736e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9544041156768799e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8291800022125244e-01" nType="-1"/>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="-2.6618164777755737e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0761688351631165e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8243919610977173e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2760214209556580e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6476504802703857e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="5" Cut="4.9485757946968079e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8380160331726074e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4353487491607666e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="5" Cut="1.9948761165142059e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5302200317382812e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9491109848022461e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="1.3185822963714600e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2142915725708008e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="5" Cut="9.0664781630039215e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6250951290130615e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6596213579177856e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7602090835571289e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2886347174644470e-01" nType="-1"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.9882097234491450e-01" itree="44">
      <Node pos="s" depth="0" NCoef="0" IVar="4" Cut="4.1658981323242188e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1875787973403931e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.1854458618164062e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3695940971374512e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="2.3135770857334137e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4394644498825073e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="-6.3478940725326538e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4963636398315430e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="1" Cut="-4.5221003890037537e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6308341026306152e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8357086181640625e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="0" Cut="1.3539413213729858e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5009573698043823e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="0" Cut="6.3314270973205566e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5869001150131226e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4255577325820923e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="0" Cut="4.1985660791397095e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4376685619354248e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="2" Cut="-5.6584012508392334e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5926090478897095e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8242913484573364e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="0" Cut="-2.4416655302047729e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4124498367309570e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3972795009613037e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="0" Cut="-4.0988698601722717e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1567322015762329e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="2" Cut="-8.5971957445144653e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8845865726470947e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="-1" Cut="-4.8796564340591431e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6840887069702148e-01" nType="1"/>
                              <Node pos="r" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8453107476234436e-01" nType="-1"/>
                            </Node>
                            <Node pos="r" depth="11" NCoef="0" IVar="0" Cut="-1.5704508125782013e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2398282885551453e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0301170349121094e-01" nType="1"/>
                              <Node pos="r" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9044419527053833e-01" nType="-1"/>
                            </Node>
                          </Node>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3061819672584534e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4470164179801941e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="0" Cut="1.2384040653705597e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9878534674644470e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2719017267227173e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="1" Cut="-1.0256329774856567e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5742529630661011e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1101803779602051e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9653235673904419e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2884424328804016e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7715905904769897e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="4" Cut="5.2484692382812500e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6699127554893494e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="4.5060412597656250e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8114448785781860e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="6.7917799949645996e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4759281873703003e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4332050085067749e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9049636721611023e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="8.8366347551345825e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2302143573760986e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5863071680068970e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.9252620604795159e-01" itree="45">
      <Node pos="s" depth="0" NCoef="0" IVar="4" Cut="4.9990750122070312e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2016109228134155e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.1775144958496094e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2392184734344482e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="7.3480042628943920e-03" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2723199129104614e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0773831605911255e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-3.1333523988723755e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2264058589935303e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="2" Cut="-4.7013297677040100e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3073120117187500e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="5.9746319055557251e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2007838487625122e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="5" Cut="3.8253724575042725e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1759028434753418e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="1" Cut="1.4108974933624268e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3476828336715698e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8757545948028564e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="3" Cut="-6.6695094108581543e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2347087860107422e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="3" Cut="-7.1813791990280151e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7397902011871338e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.4912732839584351e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="1" Cut="-9.2137408256530762e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3096413612365723e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="5" Cut="1.1466997861862183e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7899951934814453e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8580788373947144e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="0" Cut="-5.9748113155364990e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0015318393707275e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6069606542587280e-01" nType="1"/>
                              <Node pos="r" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4513717293739319e-01" nType="-1"/>
                            </Node>
                          </Node>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1935020685195923e-01" nType="-1"/>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="3" Cut="-6.1454701423645020e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8772051930427551e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="4" Cut="3.2929562377929688e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1167064905166626e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1402004957199097e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="5" Cut="8.0715760588645935e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8913574218750000e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3881460428237915e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="0" Cut="-2.6984754204750061e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5263245701789856e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3582549095153809e-01" nType="1"/>
                              <Node pos="r" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8244089484214783e-01" nType="-1"/>
                            </Node>
                          </Node>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7955278158187866e-01" nType="-1"/>
                      </Node>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="5" Cut="2.0508229732513428e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6917414665222168e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4484289884567261e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="3.5347552490234375e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3025606870651245e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="3.2774816894531250e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2252883315086365e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2487239837646484e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4280180335044861e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.9860692502397648e-01" itree="46">
      <Node pos="s" depth="0" NCoef="0" IVar="3" Cut="-3.3270725607872009e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1637798547744751e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.5105313110351562e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2408784627914429e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1453020572662354e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="3" Cut="-8.7228351831436157e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1976519823074341e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="-6.8946808576583862e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2700531482696533e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="2" Cut="-5.5445605516433716e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5203610658645630e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="0" Cut="-7.9815000295639038e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0122245550155640e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="-4.0296837687492371e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7450338602066040e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="1" Cut="-4.2684948444366455e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4025137424468994e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3557463884353638e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5339822769165039e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="2" Cut="-4.6295472979545593e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6814832091331482e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4450052976608276e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3661454916000366e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="4" Cut="2.9090203857421875e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0865566730499268e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="0" Cut="6.7670238018035889e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2372723817825317e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="-5.0367403030395508e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3333606719970703e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="4" Cut="3.6201019287109375e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9734517931938171e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="-1.2095258384943008e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8954203128814697e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="0" Cut="-4.2280086874961853e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5824354887008667e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2005898952484131e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="-5.2001339197158813e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2172989249229431e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3363109827041626e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-9.1713780164718628e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6022400259971619e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2602165937423706e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6350136995315552e-01" nType="-1"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="5" Cut="8.4428012371063232e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5878985524177551e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="5.0241068005561829e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9955800175666809e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3215166330337524e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9575988054275513e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8593754172325134e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.2588523566678662e-01" itree="47">
      <Node pos="s" depth="0" NCoef="0" IVar="2" Cut="-4.4088792800903320e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0642681121826172e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="1.2832601554691792e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1411193609237671e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="8.1997221708297729e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2299952507019043e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="4.1466605663299561e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3205913305282593e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="5.7930856943130493e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3115328550338745e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="4" Cut="2.8630648803710938e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1676189899444580e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8742877244949341e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="2" Cut="-6.2430679798126221e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0592565536499023e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="-5.5848675966262817e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7606363296508789e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="0" Cut="1.1667717993259430e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8916590213775635e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="2" Cut="-6.8593591451644897e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0601059198379517e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="0" Cut="-4.9243846535682678e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2378189563751221e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="2" Cut="-8.1875294446945190e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7813346385955811e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.5380146503448486e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="3" Cut="-5.8942043781280518e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0419199466705322e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0852485895156860e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0686389803886414e-01" nType="-1"/>
                          </Node>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="3" Cut="-5.6948143243789673e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8505169153213501e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="8.7062261998653412e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6055903434753418e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="3" Cut="-3.8919177651405334e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3469440937042236e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5507308244705200e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3692127466201782e-01" nType="-1"/>
                          </Node>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7221258878707886e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6452984809875488e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="1.1783682554960251e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5711991190910339e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0053632259368896e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0240961313247681e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3038240075111389e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="4" Cut="3.8881723022460938e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6932980418205261e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-2.2803732752799988e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9192693829536438e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2251615524291992e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-6.8956696987152100e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4480109214782715e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7034298181533813e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3857125043869019e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9481368660926819e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.2229363368482971e-01" itree="48">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="-7.9835391044616699e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9938949942588806e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="2" Cut="-7.8816723823547363e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0928241014480591e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="8.4352754056453705e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7801705598831177e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="3.2071482390165329e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7562109231948853e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6426114439964294e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="4.6287741088867188e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9574464559555054e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="4.2613442993164062e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0799870491027832e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9604865312576294e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="1" Cut="1.1725804805755615e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9488750100135803e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="0" Cut="4.6027866005897522e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0586318969726562e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="5" Cut="1.6934613883495331e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3470486402511597e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1984416246414185e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="5" Cut="2.4185761809349060e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1096069812774658e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2695910930633545e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="1" Cut="-1.4914329349994659e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7433191537857056e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="2" Cut="-6.4902430772781372e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4330199956893921e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4272499084472656e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6982520818710327e-01" nType="-1"/>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="1" Cut="-4.3467617034912109e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9898601174354553e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0258761644363403e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0965468287467957e-01" nType="-1"/>
                        </Node>
                      </Node>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="2" Cut="-4.1067424416542053e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7510722279548645e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="2" Cut="-2.5799041986465454e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4269641637802124e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7356441020965576e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9842703342437744e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="2" Cut="-4.8917379975318909e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3133991956710815e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="2" Cut="-5.9250754117965698e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7723758220672607e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8605974912643433e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9946073293685913e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3937340974807739e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5874551534652710e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3554053306579590e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="0" Cut="-1.1904875040054321e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5166426897048950e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9408819675445557e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="1.4946584403514862e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9533552527427673e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.0331841703493073e-01" itree="49">
      <Node pos="s" depth="0" NCoef="0" IVar="2" Cut="-5.5664765834808350e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0390136241912842e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="1.2177833914756775e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1639646291732788e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-7.3529291152954102e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6825983524322510e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5282261371612549e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-5.8810186386108398e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3222161531448364e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="-7.3290783166885376e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9697318077087402e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2174530029296875e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="3.0224591064453125e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0005143880844116e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-7.5078469514846802e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1382797956466675e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="3" Cut="-6.3991332054138184e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3699320554733276e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7689645290374756e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="1" Cut="1.2736095488071442e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0202739238739014e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0406619310379028e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="1" Cut="9.6557033061981201e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7943520545959473e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4425549507141113e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="3" Cut="-4.4401124119758606e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4409385323524475e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1181191205978394e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9136323332786560e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="2" Cut="-7.4654746055603027e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3691912293434143e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4155647754669189e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5254687070846558e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-6.6074734926223755e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0888357162475586e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="3" Cut="-8.7415057420730591e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7571867704391479e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8409518003463745e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="8.1681364774703979e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5905241370201111e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="4.2095458507537842e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8129579424858093e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7306470870971680e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="0" Cut="2.5002241134643555e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5191353559494019e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="2" Cut="-3.2164376974105835e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8425027728080750e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="1" Cut="-4.0099740028381348e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1869672536849976e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1113709211349487e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5907416939735413e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0487542748451233e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4456488490104675e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2570397853851318e-01" nType="-1"/>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.1965695978005279e-01" itree="50">
      <Node pos="s" depth="0" NCoef="0" IVar="4" Cut="4.1658981323242188e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9870645999908447e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="1.3704825639724731e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1574039459228516e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="-3.8124248385429382e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2220427989959717e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="-2.7700957655906677e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5033648014068604e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7014974355697632e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="1" Cut="9.4396036863327026e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3811734914779663e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5654724836349487e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="1" Cut="7.6123392581939697e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2493989467620850e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="2" Cut="-8.5016810894012451e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4600602388381958e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="0" Cut="-4.3144327402114868e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7722622156143188e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.4376732110977173e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="1" Cut="2.6753097772598267e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4846417903900146e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="3" Cut="-4.9179053306579590e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1441010236740112e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1841102838516235e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7958150506019592e-01" nType="-1"/>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="4" Cut="3.1609396362304688e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1591414213180542e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3083720207214355e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="0" Cut="1.1390112340450287e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8564651608467102e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5683284997940063e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9990404248237610e-01" nType="-1"/>
                          </Node>
                        </Node>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1714829206466675e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5570994019508362e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="4.4388100504875183e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7444000840187073e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="1" Cut="-5.2219456434249878e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1112407445907593e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="3" Cut="-7.9251641035079956e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6053537130355835e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.6202970743179321e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="5" Cut="1.4432899653911591e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8290041089057922e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3314191102981567e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0623059868812561e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7272372841835022e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1245242953300476e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0955722332000732e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="3" Cut="-4.6363028883934021e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5009633898735046e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-6.3171255588531494e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0748491287231445e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5701351165771484e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5905017852783203e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="-2.1575279533863068e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7963867187500000e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.1114981094296731e-01" itree="51">
      <Node pos="s" depth="0" NCoef="0" IVar="4" Cut="3.8881723022460938e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0881892442703247e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="-6.8508684635162354e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2666604518890381e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="1.3524975776672363e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4299050569534302e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-8.7951540946960449e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5438786745071411e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6998499631881714e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="0" Cut="-7.9139721393585205e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3881943225860596e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="1" Cut="-4.6365770697593689e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5405002832412720e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9021427631378174e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="2" Cut="-7.0628517866134644e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3709435462951660e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="-7.5595891475677490e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0885047912597656e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="1" Cut="2.7966105937957764e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0169074535369873e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="6.9870956242084503e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1160182952880859e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="1" Cut="4.3975528329610825e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5000246167182922e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="3" Cut="-6.8877840042114258e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0634145736694336e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1471849679946899e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9136120676994324e-01" nType="-1"/>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4703531861305237e-01" nType="-1"/>
                      </Node>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2777106165885925e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1029223799705505e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="2" Cut="-7.3337072134017944e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7380450367927551e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="5.5632179975509644e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1229298114776611e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2673026323318481e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5698291063308716e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6415123939514160e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="3" Cut="-2.3457485437393188e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8243430256843567e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="1.5450431406497955e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9692690372467041e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7756960391998291e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="4.3012588500976562e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7895887494087219e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="4" Cut="4.0900595092773438e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1273524761199951e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0744029283523560e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3825957179069519e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="0" Cut="2.9322490096092224e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3768250942230225e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4354226589202881e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8270968198776245e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7955573201179504e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.0607772725802423e-01" itree="52">
      <Node pos="s" depth="0" NCoef="0" IVar="4" Cut="4.1658981323242188e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0900626182556152e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="1.1725804805755615e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2225816249847412e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-2.6626858115196228e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2820158004760742e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3942062854766846e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-6.2978124618530273e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1961833238601685e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="2" Cut="-6.7268615961074829e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5292564630508423e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8930262327194214e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="1" Cut="-4.6018666028976440e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3600513935089111e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="0" Cut="-2.8195059299468994e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6344872713088989e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="-5.8305513858795166e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3222026824951172e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="3" Cut="-6.8356782197952271e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2060711383819580e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8091338872909546e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="0" Cut="-8.0963617563247681e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7650966048240662e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5731958150863647e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9936131238937378e-01" nType="-1"/>
                      </Node>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="5" Cut="7.5910650193691254e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5735129714012146e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4164111614227295e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8475710153579712e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="5" Cut="1.0068714618682861e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7632914781570435e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="0" Cut="5.1770651340484619e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3717750310897827e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7555296421051025e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6200487017631531e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="3" Cut="-7.5843971967697144e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4847935438156128e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2302652597427368e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="3.1749154663085938e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0728041529655457e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5589062571525574e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="4" Cut="4.5819528198242188e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7174084186553955e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-6.7081958055496216e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2702748775482178e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2722039222717285e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5322037339210510e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="2" Cut="-6.0887980461120605e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3130320310592651e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6582576036453247e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7149280309677124e-01" nType="-1"/>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.0708727208383032e-01" itree="53">
      <Node pos="s" depth="0" NCoef="0" IVar="4" Cut="4.1658981323242188e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0754469633102417e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="1.8140809237957001e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1844191551208496e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-3.7887036800384521e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2454555034637451e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="3.4157330322265625e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9901756048202515e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-4.6828433871269226e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1335895061492920e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="5" Cut="1.2758578360080719e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2855491638183594e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0906624794006348e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="5" Cut="3.5601198673248291e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1790839433670044e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="4" Cut="3.3387680053710938e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6754261255264282e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3342821598052979e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="3" Cut="-6.8128985166549683e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9602314829826355e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1167705059051514e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0704196691513062e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="0" Cut="-1.3402989506721497e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9390640854835510e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="0" Cut="-3.7103971838951111e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6210261583328247e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8400657176971436e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="1" Cut="4.3836301565170288e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2592796087265015e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2843549251556396e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="5" Cut="6.6006533801555634e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6514490246772766e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1602858304977417e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2191186547279358e-01" nType="-1"/>
                        </Node>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="3" Cut="-6.3971644639968872e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3195632100105286e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="3" Cut="-8.2625770568847656e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0306713581085205e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3555592298507690e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3773532509803772e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="-6.2328183650970459e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4947234392166138e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9373216032981873e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="3.3360510253906250e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6206599473953247e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6388777494430542e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4347200393676758e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="3" Cut="-6.0106354951858521e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7674125432968140e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3938847780227661e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="1.3759983777999878e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4522133469581604e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4271519184112549e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="5.0292325019836426e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2079085111618042e-01" nType="-1"/>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.2195017390412228e-01" itree="54">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="-7.9835391044616699e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0016975402832031e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="2" Cut="-7.8816723823547363e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0757777690887451e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="1.0608077794313431e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7421380281448364e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="-6.5496075153350830e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4992982149124146e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1865545511245728e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="4.6287741088867188e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9412158131599426e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-6.7115813493728638e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0406366586685181e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="5" Cut="2.8369825333356857e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2889710664749146e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="1.3905422762036324e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2796938419342041e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="1" Cut="1.9021640717983246e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0434821844100952e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="1" Cut="-1.4194999635219574e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5286705493927002e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4459824562072754e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7379490733146667e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="3" Cut="-3.2873636484146118e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7153425216674805e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3939678668975830e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="5" Cut="1.1776570230722427e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3198865652084351e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7246577739715576e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="-4.4425168633460999e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7630847096443176e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="4" Cut="3.4672338867187500e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7329741716384888e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="3" Cut="-8.3377307653427124e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3467977046966553e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6932982206344604e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="4" Cut="3.1229605102539062e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6189922094345093e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9864187240600586e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="-7.6155668497085571e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8171866536140442e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9648929238319397e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6165758967399597e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="1" Cut="6.6750031709671021e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6425533294677734e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-8.7625318765640259e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0496393442153931e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6997442245483398e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5092254877090454e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9829704165458679e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.8458498195099121e-01" itree="55">
      <Node pos="s" depth="0" NCoef="0" IVar="2" Cut="-3.2512813806533813e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0801461935043335e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="1.2832601554691792e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1215159893035889e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-7.4993479251861572e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1879167556762695e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="1.6609716415405273e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3340274095535278e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="3" Cut="-7.0327997207641602e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4731017351150513e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.5519067049026489e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="2" Cut="-9.2118489742279053e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3107559680938721e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="0" Cut="-6.2395417690277100e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4322755336761475e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2498474121093750e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="2" Cut="-7.7962899208068848e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2491968870162964e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="1" Cut="1.0466586351394653e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5049204826354980e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9363361597061157e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="1" Cut="1.0669877380132675e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2703911066055298e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="-5.9405738115310669e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9162312746047974e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="1" Cut="4.0556842088699341e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7342526912689209e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2410089969635010e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9752256870269775e-01" nType="-1"/>
                          </Node>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1943266987800598e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2290589213371277e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="5" Cut="2.0303001999855042e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4698780775070190e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0131410360336304e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6080190539360046e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="1.1915718019008636e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8020145297050476e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="0" Cut="3.7322220206260681e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6912219524383545e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7278075218200684e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9817222356796265e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="1" Cut="-8.3239823579788208e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3528795242309570e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5520260334014893e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="-2.5295844674110413e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6702254414558411e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4551891088485718e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="5" Cut="6.3406191766262054e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6083119511604309e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4019433259963989e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9206695556640625e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.8421743595278148e-01" itree="56">
      <Node pos="s" depth="0" NCoef="0" IVar="2" Cut="-5.5664765834808350e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0573629140853882e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="2" Cut="-9.1485762596130371e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1609730720520020e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="-8.9021521806716919e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9738904237747192e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="2" Cut="-8.6057484149932861e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0467318296432495e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="1.9774576649069786e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1751220226287842e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9993225336074829e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="4" Cut="3.0777584838867188e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0648635625839233e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1185181140899658e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="0" Cut="-1.8593768775463104e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9491775035858154e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="2" Cut="-6.2345653772354126e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3050327301025391e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="5" Cut="9.9852338433265686e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7859033346176147e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4820241928100586e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="5" Cut="5.5806901305913925e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3433936834335327e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7416343688964844e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8665982484817505e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0868762135505676e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="4" Cut="3.3510287475585938e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4928744435310364e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="4" Cut="3.8561807250976562e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8204475641250610e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8497846126556396e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3285194039344788e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9507955908775330e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1426160931587219e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="4" Cut="3.8881723022460938e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8263484239578247e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="1.8140809237957001e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0912082195281982e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="9.8936431109905243e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3103232383728027e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3565343618392944e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="3" Cut="-6.1216270923614502e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9102810025215149e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4086273908615112e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1321870684623718e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8306763768196106e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="-5.4934567213058472e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1444313526153564e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.9908895379896591e-01" itree="57">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="6.1986714601516724e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0565767288208008e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="2" Cut="-6.4288288354873657e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2104789018630981e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="-5.7563191652297974e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0983455181121826e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="2" Cut="-6.8573290109634399e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0535333156585693e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="1.6154652833938599e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2145266532897949e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="3" Cut="-5.8693701028823853e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6211555004119873e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.4516952037811279e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="5" Cut="1.0005401819944382e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2306979894638062e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="-4.9648529291152954e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6480693817138672e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4352796673774719e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="0" Cut="-8.4136933088302612e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6503731608390808e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="0" Cut="-3.4720611572265625e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0995773077011108e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9715521335601807e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3590739369392395e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7731406092643738e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3586928248405457e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="1" Cut="1.3050832748413086e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9059736728668213e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-5.7250499725341797e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9929738044738770e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-6.1979418992996216e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4457950592041016e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8551295995712280e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="3" Cut="-4.7429087758064270e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8532670736312866e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7811778783798218e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0964761376380920e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="1.7138010263442993e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8153820633888245e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1335521936416626e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="5" Cut="1.3396753370761871e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6289339661598206e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="5" Cut="9.8254449665546417e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7892510890960693e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6762325763702393e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="2" Cut="-7.0787799358367920e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5714926719665527e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8075398206710815e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="-7.5557017326354980e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2990335822105408e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6442458629608154e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7742510437965393e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.9265020638182004e-01" itree="58">
      <Node pos="s" depth="0" NCoef="0" IVar="5" Cut="7.3480042628943920e-03" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0652593374252319e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7163995504379272e-01" nType="1"/>
        <Node pos="r" depth="1" NCoef="0" IVar="2" Cut="-3.2512813806533813e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0281721353530884e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-4.6392172574996948e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0860172510147095e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="-4.2438206076622009e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7157844305038452e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="2.2964672744274139e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9911579489707947e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="5" Cut="1.8516206741333008e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0622671842575073e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3476359844207764e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="5" Cut="1.6347527503967285e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9996837973594666e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="4" Cut="4.1355319213867188e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0770288705825806e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="0" Cut="-9.2903161048889160e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2580159902572632e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1030298471450806e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="5" Cut="5.3681828081607819e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1517689228057861e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="1" Cut="-7.9514753818511963e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5327326059341431e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="3" Cut="-5.1546037197113037e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8745592832565308e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="3.4768829345703125e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5556311607360840e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="5" Cut="9.3104399740695953e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8174583911895752e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9418237209320068e-01" nType="1"/>
                              <Node pos="r" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9602604508399963e-01" nType="-1"/>
                            </Node>
                          </Node>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0362641215324402e-01" nType="-1"/>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="2" Cut="-6.8876993656158447e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6964442729949951e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="2" Cut="-5.9856587648391724e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3930979967117310e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5848445892333984e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5582982897758484e-01" nType="-1"/>
                          </Node>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="-1.5985181927680969e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1869428753852844e-01" nType="-1"/>
                        </Node>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="4" Cut="4.5992437744140625e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6182402968406677e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4758280515670776e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1655895113945007e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4878683090209961e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7685209512710571e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="3.2401458740234375e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3319508433341980e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.0059674556180696e-01" itree="59">
      <Node pos="s" depth="0" NCoef="0" IVar="4" Cut="4.9990750122070312e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0732678174972534e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-1.0707332938909531e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1128166913986206e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-8.4568041563034058e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1506990194320679e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-5.0619572401046753e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6033098697662354e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2410750389099121e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="1" Cut="-1.6975234448909760e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9011096358299255e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0272544622421265e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1176077723503113e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-9.1723662614822388e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0630944967269897e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0555332899093628e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="4" Cut="2.7218899536132812e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9860101938247681e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="1" Cut="1.3365579843521118e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0483781099319458e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2169885635375977e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="1" Cut="7.4763298034667969e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9714449048042297e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="1" Cut="3.9293351769447327e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1119923591613770e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="1.3759693503379822e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2660819292068481e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="4" Cut="3.5916308593750000e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9287554621696472e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="4" Cut="3.2831097412109375e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1422899961471558e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="0" Cut="2.3494625091552734e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8332234621047974e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8345201015472412e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9459397792816162e-01" nType="-1"/>
                          </Node>
                          <Node pos="r" depth="10" NCoef="0" IVar="4" Cut="2.9570681762695312e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6912434697151184e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1201393604278564e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="1" Cut="-3.4295022487640381e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2317244410514832e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7999467849731445e-01" nType="1"/>
                              <Node pos="r" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2711282372474670e-01" nType="-1"/>
                            </Node>
                          </Node>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="3" Cut="-7.3595482110977173e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7168356180191040e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="1" Cut="-8.0801375210285187e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9319148063659668e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5447757244110107e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4453302025794983e-01" nType="-1"/>
                          </Node>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2042478919029236e-01" nType="-1"/>
                        </Node>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="0" Cut="7.4713788926601410e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1996368765830994e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1058071851730347e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4344950318336487e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2707881331443787e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9623102545738220e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2929756641387939e-01" nType="-1"/>
      </Node>
    </BinaryTree>
  </Weights>
</MethodSetup>
