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
    <BinaryTree type="DecisionTree" boostWeight="1.1971887163261277e+00" itree="0">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="1.1858793497085571e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3333334326744080e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="1.5783909559249878e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.5908452272415161e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-7.1170961856842041e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.4520995616912842e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="2.0574621856212616e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="9.0953326225280762e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="5.3822976350784302e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7521253824234009e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6750496625900269e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5709955692291260e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.2559381127357483e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="2.4821784496307373e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1583094745874405e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="8.5583991020757777e-01" itree="1">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="1.8744165897369385e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6572948098182678e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="2.1806327998638153e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4243829250335693e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-3.0858587473630905e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2978961467742920e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-8.3961212635040283e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.8415954113006592e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="6.0222238302230835e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.6668032407760620e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="0" Cut="-1.1213705688714981e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6017603874206543e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="-5.4993820190429688e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2354722023010254e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4190999865531921e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3000898361206055e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="5.4256367683410645e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1537672877311707e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="3.1569280624389648e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4700519889593124e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="7.0039796836532031e-01" itree="2">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.5629537105560303e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0621185302734375e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="2.1612086296081543e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0592848062515259e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-1.0140516757965088e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4211457967758179e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="7.7207833528518677e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.7395308017730713e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-8.3082789182662964e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9286004304885864e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="3.2619888305664062e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3438572883605957e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="0" Cut="-1.7953409254550934e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3135520219802856e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="3" Cut="-5.4402977228164673e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1871280670166016e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.6787825822830200e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9739387631416321e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="3" Cut="-4.4485968351364136e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5284828543663025e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="1" Cut="-8.1275925040245056e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7751691341400146e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3394376039505005e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8554468154907227e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="4" Cut="3.3180545043945312e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3453637361526489e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1521670818328857e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.3286783695220947e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.1712035536766052e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="4.4817690849304199e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2593898028135300e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.7546154480996026e-01" itree="3">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="3.2514908313751221e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1436254978179932e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="2.3422682285308838e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5255854129791260e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-4.1392189264297485e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7812803983688354e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="-9.6897292137145996e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2367498874664307e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="5" Cut="1.4057007431983948e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7458868026733398e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="-5.6860667467117310e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2477102279663086e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="5" Cut="1.7478238046169281e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9638518095016479e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="2.6326480507850647e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6348648071289062e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3608522415161133e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="3" Cut="-1.2112815380096436e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3692213296890259e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6148606538772583e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3655628561973572e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="6.9319993257522583e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6738561987876892e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="4" Cut="3.6808047485351562e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0364747047424316e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="1.3481140136718750e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8792897462844849e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3351358175277710e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.4762146174907684e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.6179145872592926e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="5.1513690948486328e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2095174789428711e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.5759235631632287e-01" itree="4">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="3.9400279521942139e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1210970282554626e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="3.7462812662124634e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0876563787460327e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="3.5776200890541077e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2945363521575928e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-7.2970372438430786e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5923444032669067e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="0" Cut="5.9494626522064209e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1467641592025757e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="4" Cut="4.6368795776367188e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8143332004547119e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="5" Cut="1.4106339216232300e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1828073263168335e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="3" Cut="-5.6556218862533569e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.9828888177871704e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="-9.6574753522872925e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="9.2405176162719727e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="1" Cut="4.3799084424972534e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7263871431350708e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.3587527275085449e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2156872153282166e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="1" Cut="1.0533731430768967e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7765811681747437e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3208928108215332e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9513527750968933e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1198077797889709e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="4" Cut="4.1283813476562500e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8365780711174011e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0941481590270996e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6162924766540527e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="3" Cut="-1.0510878562927246e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7390386462211609e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2295349836349487e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="2" Cut="-4.7260805964469910e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1206565499305725e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="0" Cut="4.1993340849876404e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8674193024635315e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0973131656646729e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7396407127380371e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.6740938425064087e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.5060465931892395e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7547455430030823e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="5.8069744110107422e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7520244717597961e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.6690513902515357e-01" itree="5">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.3171024322509766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4669353961944580e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="4.9048146605491638e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2011114358901978e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="-8.2997910678386688e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3895890712738037e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="1.4129042625427246e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6121798753738403e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="4.1117803955078125e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.5629639625549316e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="0" Cut="-6.5329027175903320e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3809988498687744e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5479558706283569e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1978830099105835e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-5.5701106786727905e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8634412884712219e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="4" Cut="3.0170928955078125e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6196850538253784e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2365111112594604e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="1" Cut="-1.0097135305404663e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2145236730575562e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="5" Cut="7.8365668654441833e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6742703914642334e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="3.9083450317382812e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8684518337249756e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="0" Cut="1.1226054430007935e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0449287891387939e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3305175304412842e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8729551434516907e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9974176883697510e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="2" Cut="-6.1519289016723633e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8992995023727417e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="5" Cut="6.3929468393325806e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6102514863014221e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7716196775436401e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="1.1254933476448059e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1975876688957214e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="-1.8384894728660583e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.7315071225166321e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.0747068182267832e-01" itree="6">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.3171024322509766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5965629816055298e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="3.7462812662124634e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2285057306289673e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="2.5472024536132812e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4033184051513672e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="-3.5933524370193481e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5791318416595459e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="3.6426467895507812e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8959432840347290e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="4" Cut="4.7557739257812500e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2965551614761353e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="-9.6206372976303101e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3890093564987183e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="4" Cut="3.1376608276367188e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0941956043243408e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="1" Cut="2.0736600458621979e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0747951269149780e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="2.9796218872070312e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7694783210754395e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2971721291542053e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="4" Cut="4.4490805053710938e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7590184211730957e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="2" Cut="-1.0126638412475586e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9494710564613342e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3120830059051514e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="1" Cut="4.4959402084350586e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6851849555969238e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="2" Cut="-6.8407350778579712e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0460737943649292e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="4" Cut="3.6034896850585938e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7927775382995605e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2560107707977295e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5527651906013489e-01" nType="-1"/>
                          </Node>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2713561654090881e-01" nType="-1"/>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9637663960456848e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3356079459190369e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0061161518096924e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.9145883917808533e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.0536712439493816e-01" itree="7">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.3171024322509766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6805572509765625e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="3.7462812662124634e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2279466390609741e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="-1.3979537487030029e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3686654567718506e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-9.2140293121337891e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5219274759292603e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="2" Cut="-9.5335489511489868e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7807394266128540e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="-1.1573250293731689e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.9681521654129028e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8250821232795715e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="2" Cut="-3.5945588350296021e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2183252573013306e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="2" Cut="-1.3205354213714600e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4770886898040771e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="2" Cut="-7.3401784896850586e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6317991018295288e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="0" Cut="6.8122971057891846e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0522675514221191e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="0" Cut="-6.5767526626586914e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4854294061660767e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="2" Cut="-1.0358994007110596e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1638959646224976e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.0000000000000000e+00" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="0" Cut="-1.8115438520908356e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4081037044525146e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.3857148885726929e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="0" Cut="1.7613166570663452e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5077010393142700e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2499799728393555e-01" nType="1"/>
                              <Node pos="r" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3545928597450256e-01" nType="-1"/>
                            </Node>
                          </Node>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="2" Cut="-1.0009036064147949e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8597007989883423e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9664028882980347e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6250782012939453e-01" nType="-1"/>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2224498987197876e-01" nType="1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="2" Cut="-6.7196047306060791e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0172734260559082e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="2.3291874676942825e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6394624710083008e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7785544991493225e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1625065207481384e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.3692452907562256e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4909817576408386e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.2823693454265594e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.5579761523114201e-01" itree="8">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.3171024322509766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6647074818611145e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="2.3422682285308838e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1302570104598999e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="6.5303379297256470e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2771395444869995e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="2.6328450441360474e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7069128751754761e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="2" Cut="-8.1668728590011597e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0180956125259399e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="5" Cut="1.5856210887432098e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6521209478378296e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="9.1561251878738403e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="2" Cut="-9.3726456165313721e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1372905969619751e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.6756342649459839e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="5" Cut="7.8557260334491730e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5949038267135620e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="-6.1659824848175049e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0133042335510254e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="1" Cut="1.7297297716140747e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6179154515266418e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0893070697784424e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7626075744628906e-01" nType="-1"/>
                      </Node>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="3" Cut="-5.2374768257141113e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1271498203277588e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5137302875518799e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0099880099296570e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1279259324073792e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-9.0031218528747559e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8044186830520630e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="-6.0574781894683838e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9450834989547729e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="0" Cut="2.9129648208618164e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1688320040702820e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="4" Cut="4.1468133544921875e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4741719961166382e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0594490766525269e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="1.0225326567888260e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2022576928138733e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.7053517103195190e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.1657796204090118e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.4828444087375204e-01" itree="9">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.3171024322509766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7326689958572388e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="6.5303379297256470e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1417082548141479e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="4.6045477294921875e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6877487897872925e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="4.0348997712135315e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8956068754196167e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.6240664720535278e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="2" Cut="-8.1149494647979736e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6919443607330322e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="3" Cut="-6.2859368324279785e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3806307315826416e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="1.3957224786281586e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.4143826961517334e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="1" Cut="3.6848172545433044e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5623733997344971e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="-9.5137530565261841e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5617668628692627e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9903625845909119e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="4" Cut="3.0388293457031250e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8321920633316040e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1214345693588257e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7144571542739868e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0826538205146790e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="2" Cut="-9.8889583349227905e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5781958103179932e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-1.0735386610031128e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8572075366973877e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3389372825622559e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="2" Cut="-2.9888054728507996e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4490078091621399e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="1" Cut="9.3536412715911865e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8342105746269226e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="4" Cut="3.3953802490234375e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2449727058410645e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7146173715591431e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8299589753150940e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8044059276580811e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.5210809707641602e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.8122356534004211e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.0440805514890673e-01" itree="10">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.3171024322509766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8054245114326477e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.5472024536132812e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1664102077484131e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="-3.9678718894720078e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3092819452285767e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.6426467895507812e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0573637485504150e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="2" Cut="-8.7459820508956909e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7068058252334595e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.2887226343154907e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="4" Cut="3.0131909179687500e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8328306674957275e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8363440036773682e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9775055050849915e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="0" Cut="-7.3454564809799194e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0238513946533203e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="1" Cut="-1.2934957630932331e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7590442895889282e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5674316883087158e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9545350670814514e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5522121191024780e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="2.9821076393127441e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0290018320083618e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="0" Cut="5.0029620528221130e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1717919111251831e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="4" Cut="2.9756323242187500e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2926981449127197e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9667881727218628e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="4" Cut="3.1777932739257812e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1200848817825317e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="1" Cut="-9.1680276393890381e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2891141176223755e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="5" Cut="2.1807624399662018e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5671185255050659e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="5" Cut="4.7355577349662781e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8324038982391357e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1879750490188599e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="0" Cut="6.8138545751571655e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5438148975372314e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6149604320526123e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="2" Cut="-7.9568070173263550e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1390457153320312e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8286321163177490e-01" nType="1"/>
                              <Node pos="r" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2135280370712280e-01" nType="-1"/>
                            </Node>
                          </Node>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7018045186996460e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1406577825546265e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0571510791778564e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7160485982894897e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9987298846244812e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3705475926399231e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.9959845195443102e-01" itree="11">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.3171024322509766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0270181894302368e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="2.3422682285308838e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3597962856292725e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="-1.3737597465515137e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4616928100585938e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="-1.1136198043823242e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5585235357284546e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.5355404615402222e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="0" Cut="6.5303379297256470e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4610460996627808e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="1" Cut="9.3471497297286987e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7851862907409668e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="2" Cut="-7.1170961856842041e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1647564172744751e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="2" Cut="-9.3484932184219360e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5626078844070435e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="-8.2668077945709229e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.6761007308959961e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="2" Cut="-9.8983287811279297e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8293741941452026e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="1" Cut="-1.8669731914997101e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6683322191238403e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.4416174888610840e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="1" Cut="-3.3363437652587891e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8618652820587158e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.8607195615768433e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0093705058097839e-01" nType="-1"/>
                          </Node>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3081755042076111e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2747619152069092e-01" nType="1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="4" Cut="3.4959991455078125e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5598950982093811e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3559249639511108e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7666273117065430e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="5" Cut="5.4419074207544327e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1028978824615479e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1915332078933716e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="5" Cut="1.8398514389991760e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7975125908851624e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5999642610549927e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="1.6120183467864990e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2629712820053101e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3789523839950562e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9827070236206055e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.1420582793642371e-01" itree="12">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.3171024322509766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9762517213821411e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="4.0363875031471252e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2672463655471802e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-6.9071954488754272e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3933358192443848e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="7.1273267269134521e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7562142610549927e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="0" Cut="6.0481792688369751e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0938042402267456e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="3" Cut="-4.8785284161567688e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5289777517318726e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.3123230934143066e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="5" Cut="1.5742863714694977e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2564653158187866e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3616427183151245e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="4" Cut="3.0521643066406250e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8545553684234619e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.4138063192367554e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="4" Cut="3.3645303344726562e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4562520980834961e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="-2.8245440125465393e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2834233045578003e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8043567538261414e-01" nType="-1"/>
                      </Node>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="0" Cut="9.3057507276535034e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3268653154373169e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0721361637115479e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7630742788314819e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="3" Cut="-1.3565830886363983e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0748753547668457e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1004191637039185e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="3" Cut="-3.8112789392471313e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1302260756492615e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0437951087951660e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.8312733769416809e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-3.0858587473630905e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8088726401329041e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="3" Cut="-1.0630329847335815e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0952494144439697e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3143730163574219e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="4" Cut="3.2364434814453125e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7385936975479126e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6021535396575928e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9682886004447937e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.8103092312812805e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4618595242500305e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.9142847276567430e-01" itree="13">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.3171024322509766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8130565881729126e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.5472024536132812e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0608277320861816e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="8.9379215240478516e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1946538686752319e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-7.1170961856842041e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4027092456817627e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="4" Cut="3.1524307250976562e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9272396564483643e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="2.9381826782226562e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.1136435270309448e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="0" Cut="-3.2570931315422058e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4542708396911621e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9044351577758789e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="5" Cut="8.3457216620445251e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1389878988265991e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="3" Cut="-1.0317356586456299e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0343319177627563e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="4.1102719116210938e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8053621053695679e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6866786479949951e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="1.9832313060760498e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9261984825134277e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="1" Cut="-3.3632209897041321e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8190489411354065e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="1" Cut="1.7474661767482758e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4613578319549561e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6597843170166016e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3404397368431091e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="3" Cut="-9.6990561485290527e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2497470974922180e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0549495220184326e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3106440305709839e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-8.3113431930541992e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6215116977691650e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="5" Cut="1.6839666664600372e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2555304765701294e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0281002521514893e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4035077095031738e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="3.8205126953125000e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0387564897537231e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4186318516731262e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.9476376238406954e-01" itree="14">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.3171024322509766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9414154887199402e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="1.3487611897289753e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1670378446578979e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-6.4592832326889038e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2627921104431152e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.6252038574218750e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5432790517807007e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="4" Cut="3.4455636596679688e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9776633977890015e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.3975428342819214e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="1" Cut="6.6399753093719482e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6698739528656006e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="3" Cut="-5.3133386373519897e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0566103458404541e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.0796468257904053e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="4" Cut="3.2389010620117188e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6388002634048462e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="1.4925140142440796e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3696748018264771e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0688717365264893e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6222159266471863e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="0" Cut="-7.3400771617889404e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1625007390975952e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="5" Cut="1.9187261164188385e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3800272941589355e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="5" Cut="1.0656382888555527e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7432603836059570e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="4.1883810424804688e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5919429063796997e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="4" Cut="4.3805932617187500e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2973234653472900e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="4" Cut="3.9551995849609375e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0484331846237183e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.4164533615112305e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9716934561729431e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1300049424171448e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1814965009689331e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2520481944084167e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-3.0858587473630905e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7368523478507996e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="4" Cut="3.0860070800781250e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0582492351531982e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="1" Cut="-3.4542307257652283e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5403339862823486e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3403838872909546e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5261538028717041e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1811883449554443e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.1245603263378143e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3619603514671326e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.1288171421326622e-01" itree="15">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.3171024322509766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1253944635391235e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-1.4210987091064453e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3328835964202881e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7495852708816528e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="2" Cut="-3.0256375670433044e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2347874641418457e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="1.2779408693313599e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3720027208328247e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="5" Cut="9.9671423435211182e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7357114553451538e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="3.4376242756843567e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1382302045822144e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="3" Cut="-5.7660448551177979e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4587644338607788e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="1" Cut="-1.2268798053264618e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0457837581634521e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.7729591131210327e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="1" Cut="-5.1727086305618286e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4770970344543457e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="-8.3330494165420532e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4190840721130371e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="4" Cut="3.6848562622070312e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2467996478080750e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5901944637298584e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0043166875839233e-01" nType="-1"/>
                      </Node>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="3" Cut="-4.7459742426872253e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9003234505653381e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="1" Cut="1.1938800811767578e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3935104608535767e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="3.2837133789062500e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0074228048324585e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8034957051277161e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6134716868400574e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="4" Cut="4.6045477294921875e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9642735719680786e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8408331871032715e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="0" Cut="8.8103443384170532e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7484976053237915e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="1" Cut="-6.1368125677108765e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2477169036865234e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="4" Cut="3.5961315917968750e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8103048801422119e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="-4.4321089982986450e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5265798568725586e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0454059839248657e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7125110626220703e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5831072926521301e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="3.7890106201171875e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6713805794715881e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.6360564300890338e-01" itree="16">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.3171024322509766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0729012489318848e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="1.3487611897289753e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2541261911392212e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="2.6868058368563652e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3325551748275757e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.4661052227020264e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-7.3551076650619507e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2594649791717529e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="5" Cut="2.5206527113914490e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6023424863815308e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="1" Cut="-1.9256478548049927e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8575373888015747e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="3.7955133056640625e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6842514276504517e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="1" Cut="8.7741315364837646e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4522931575775146e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="3" Cut="-4.3511539697647095e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9081584215164185e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3918092250823975e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="2" Cut="-8.9486300945281982e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4266309738159180e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2329351902008057e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="2" Cut="-1.0479642152786255e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7736203670501709e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1728194952011108e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1258394718170166e-01" nType="-1"/>
                        </Node>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9055669307708740e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3612113595008850e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="0" Cut="1.7310861349105835e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9017035961151123e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="0" Cut="4.2069703340530396e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2221566438674927e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="-5.6497877836227417e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0077410936355591e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3073815107345581e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="4" Cut="4.2801770019531250e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2619347572326660e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6381797790527344e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3013862371444702e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8083684444427490e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.7811152489333341e-01" itree="17">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="5.3171024322509766e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0321280956268311e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="2.3422682285308838e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1932179927825928e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="1.4768280982971191e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2596157789230347e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2104088068008423e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-3.5076224803924561e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1461803913116455e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="0" Cut="1.7161906957626343e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3616952896118164e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="4" Cut="3.8458544921875000e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5740362405776978e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="4" Cut="3.3508047485351562e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9074634313583374e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="1.5447530150413513e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7332565784454346e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="3" Cut="-5.3471922874450684e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5659556388854980e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1506780385971069e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="3" Cut="-6.8394398689270020e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2550476789474487e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="3" Cut="-8.8104063272476196e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8290213346481323e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6269576549530029e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="1" Cut="-9.8921900987625122e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1195162534713745e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5013128519058228e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8909539580345154e-01" nType="-1"/>
                          </Node>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2242372035980225e-01" nType="-1"/>
                      </Node>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="0" Cut="1.4338052272796631e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8385676741600037e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5403026342391968e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="-7.7454352378845215e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9137503504753113e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6708303689956665e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="1" Cut="9.9775856733322144e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1853296756744385e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="1" Cut="6.8887197971343994e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8736190795898438e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5967994928359985e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6024692654609680e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2369258999824524e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5219007730484009e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.5670968113993048e-01" itree="18">
      <Node pos="s" depth="0" NCoef="0" IVar="4" Cut="2.2532958984375000e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1222139596939087e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="4.7966103553771973e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2619934082031250e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="3.6206561279296875e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4056841135025024e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="1.3216331005096436e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7198411226272583e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="2" Cut="-8.6706459522247314e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9606766700744629e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="-2.8518202900886536e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0365917682647705e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="5" Cut="1.8804676830768585e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6677836179733276e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8376684188842773e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="0" Cut="4.2107477784156799e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1427137851715088e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="7.7379010617733002e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9319072961807251e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="5" Cut="6.8754851818084717e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6633422374725342e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6150537729263306e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0587130188941956e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7847956418991089e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="1.9766077995300293e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0922560691833496e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="4.6178689575195312e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9645152091979980e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="2" Cut="-7.1170961856842041e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7458729147911072e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="0" Cut="-7.4926030635833740e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0389552116394043e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="2" Cut="-1.0369226932525635e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2407455444335938e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="3" Cut="-6.8237811326980591e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9400594234466553e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.5595295429229736e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8696771264076233e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="2" Cut="-9.1760307550430298e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7687804698944092e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6944429874420166e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9760115742683411e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5200619697570801e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6886981129646301e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.6259755194187164e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.6108992695808411e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.9411329062893682e-01" itree="19">
      <Node pos="s" depth="0" NCoef="0" IVar="4" Cut="2.2532958984375000e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0958651304244995e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="4.7966103553771973e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2123403549194336e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-4.3634527921676636e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3314179182052612e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-8.3271050453186035e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5731850862503052e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="3" Cut="-1.1423193216323853e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1343532800674438e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="1" Cut="-4.0707540512084961e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6319143772125244e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.2169693708419800e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="3" Cut="-7.7594798803329468e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0763967037200928e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="1.1572205275297165e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8825936317443848e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4825524091720581e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6171274781227112e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="1" Cut="5.0897125154733658e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2391666173934937e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="0" Cut="9.9219334125518799e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4912966489791870e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3228440284729004e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="4" Cut="3.0220223999023438e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6746295690536499e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4567339420318604e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6052015423774719e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0628203749656677e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="2.8527423739433289e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8947384953498840e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9770870208740234e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="0" Cut="1.3917801380157471e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7096437215805054e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="4" Cut="3.1722213745117188e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0430518388748169e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="4" Cut="4.0375283813476562e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4620611667633057e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="3.5401159667968750e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4997011423110962e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0858963131904602e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0775099396705627e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5066092014312744e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.0063714683055878e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.9886057078838348e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.7134833509423373e-01" itree="20">
      <Node pos="s" depth="0" NCoef="0" IVar="1" Cut="2.8419902324676514e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1394945383071899e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="4.3054574728012085e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2319318056106567e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-1.4465395212173462e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3235584497451782e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9106042385101318e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-1.8873231112957001e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2302038669586182e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="2" Cut="-1.1765339374542236e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3467005491256714e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="1.2211650609970093e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4697605371475220e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="5" Cut="2.8121230006217957e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2284443378448486e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1493068933486938e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="0" Cut="2.3069988191127777e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1266723871231079e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="1" Cut="-7.8233557939529419e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4150778055191040e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5494990348815918e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="3" Cut="-8.6932694911956787e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1535177230834961e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="1" Cut="-2.0761945843696594e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3459817171096802e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6390842199325562e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="5" Cut="1.0244669020175934e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9827527999877930e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="-7.5389409065246582e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5896294116973877e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="3.9237310791015625e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3505376577377319e-01" nType="-1"/>
                          </Node>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9984613656997681e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="1" Cut="-7.3188436031341553e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6585226058959961e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="3" Cut="-5.9854060411453247e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1582348346710205e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.7384883165359497e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="2" Cut="-8.5358226299285889e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5176097750663757e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4076695442199707e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="-6.5249437093734741e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6173248291015625e-01" nType="-1"/>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.7413898706436157e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4481835365295410e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2595801353454590e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.3773512244224548e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.5122507931141946e-01" itree="21">
      <Node pos="s" depth="0" NCoef="0" IVar="4" Cut="2.1553271484375000e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0328046083450317e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="4.7966103553771973e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1245778799057007e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="2.9829764366149902e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2111202478408813e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="-1.2789217233657837e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3078222274780273e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="3" Cut="-9.3794053792953491e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4197710752487183e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="7.5016951560974121e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4256364107131958e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="5" Cut="2.6166909933090210e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2310168743133545e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="1" Cut="-5.2578961849212646e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4137682914733887e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="8.0398410558700562e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5957361459732056e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="5" Cut="1.8889032304286957e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2322763204574585e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6005665063858032e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="3" Cut="-7.5943541526794434e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0528532266616821e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="5" Cut="3.5556182265281677e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2383673191070557e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2302514314651489e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="5" Cut="8.1100277602672577e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9877345561981201e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="2" Cut="-7.9525238275527954e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5494368076324463e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="-1" Cut="3.7507559204101562e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4949762821197510e-01" nType="1"/>
                              <Node pos="r" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7045722603797913e-01" nType="-1"/>
                            </Node>
                            <Node pos="r" depth="11" NCoef="0" IVar="1" Cut="1.9375316798686981e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1136756539344788e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5499255657196045e-01" nType="1"/>
                              <Node pos="r" depth="12" NCoef="0" IVar="-1" Cut="-3.2142242789268494e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6076894402503967e-01" nType="-1"/>
                            </Node>
                          </Node>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="7.4136175215244293e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9263701438903809e-01" nType="-1"/>
                      </Node>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2235335707664490e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2945045232772827e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0487912297248840e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.4499806761741638e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.2804613411426544e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.8976768062848179e-01" itree="22">
      <Node pos="s" depth="0" NCoef="0" IVar="4" Cut="2.2532958984375000e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1368814706802368e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="3.1227040290832520e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2167391777038574e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-1.3625317811965942e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2915132045745850e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1224150657653809e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="-1.2514432668685913e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2221769094467163e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="4" Cut="4.7545492553710938e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3439736366271973e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="-3.6304035782814026e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0574698448181152e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="0" Cut="1.7204685211181641e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1979303359985352e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="3" Cut="-9.1024225950241089e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4910862445831299e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="-7.9028165340423584e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9030070304870605e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="5" Cut="8.9924499392509460e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3121012449264526e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="1" Cut="9.8600876331329346e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7807886600494385e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="1" Cut="-9.4806514680385590e-03" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2791037559509277e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="4.2795655131340027e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2802639007568359e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="0" Cut="-3.2661169767379761e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4275888204574585e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3503646850585938e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7467285990715027e-01" nType="-1"/>
                          </Node>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5011270046234131e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="0" Cut="-5.3049817681312561e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6599680185317993e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9115734100341797e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="5" Cut="3.2928422093391418e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8811710476875305e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7930827140808105e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="3.5559011840820312e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4052130579948425e-01" nType="-1"/>
                        </Node>
                      </Node>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="1.6664008796215057e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7774211168289185e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6464047431945801e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3905905485153198e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.8174549341201782e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.4839791410182868e-01" itree="23">
      <Node pos="s" depth="0" NCoef="0" IVar="5" Cut="3.3637133240699768e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1199877262115479e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="1.3346233405172825e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2344185113906860e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-1.1715718507766724e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3217333555221558e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="8.9943736791610718e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3286072015762329e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="2.8503850102424622e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2307975292205811e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7663955688476562e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="5" Cut="1.8274636566638947e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1341056823730469e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="2" Cut="-4.2809015512466431e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3330844640731812e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="7.2041265666484833e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2743866443634033e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="3" Cut="-1.2324013561010361e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1857048273086548e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1612874269485474e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="4" Cut="3.0095779418945312e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9588754773139954e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="1.0798113793134689e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4193195104598999e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="5" Cut="1.0692305862903595e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6575793623924255e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="1" Cut="2.8912284970283508e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3463953733444214e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="4" Cut="3.5015527343750000e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8723253011703491e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2950214147567749e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7908806800842285e-01" nType="-1"/>
                          </Node>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2941522598266602e-01" nType="-1"/>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="5" Cut="4.5806609094142914e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2901611328125000e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5742043256759644e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="1.4891542494297028e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8603830337524414e-01" nType="-1"/>
                        </Node>
                      </Node>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="2" Cut="-4.0183934569358826e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3824344873428345e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="3" Cut="-6.2794345617294312e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9592876434326172e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6474395990371704e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9334809780120850e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.0903807878494263e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7245532870292664e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="-3.9654591679573059e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1114848852157593e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.3012745054181391e-01" itree="24">
      <Node pos="s" depth="0" NCoef="0" IVar="1" Cut="2.5937516689300537e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1314067840576172e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="4.0394589304924011e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1998418569564819e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="5.3458523005247116e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3131246566772461e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4454090595245361e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="2.8251049518585205e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2236700057983398e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="4" Cut="2.8411096191406250e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3591978549957275e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="4" Cut="3.4011441040039062e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5145198106765747e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="5" Cut="1.8719206750392914e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1855381727218628e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.6734572649002075e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="5" Cut="1.4100630581378937e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5467998981475830e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="4" Cut="3.0952230834960938e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2519615888595581e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.4431318044662476e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7158625721931458e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3582087755203247e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="1" Cut="1.1481516361236572e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1716721057891846e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2836682796478271e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="4" Cut="4.0452215576171875e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9120262265205383e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="0" Cut="6.2295758724212646e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5013126134872437e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5531057119369507e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8349586129188538e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="5" Cut="9.5079593360424042e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4077613949775696e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6702381372451782e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="-5.7676423341035843e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9806151390075684e-01" nType="-1"/>
                      </Node>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="3" Cut="-6.7388576269149780e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6090093255043030e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2719682455062866e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0742132067680359e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="4" Cut="4.7541210937500000e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7767457962036133e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1233828067779541e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.5171118974685669e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="5" Cut="2.3988258093595505e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4900038838386536e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.3516113281250000e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3678703308105469e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2610101699829102e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6890348196029663e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-5.9824340045452118e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5205695033073425e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3457511663436890e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.5969814518786877e-01" itree="25">
      <Node pos="s" depth="0" NCoef="0" IVar="4" Cut="2.3512648010253906e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1863819360733032e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="4.1099405288696289e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2687019109725952e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="5.2693347167968750e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3516513109207153e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="4.7496673583984375e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4700350761413574e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7331874370574951e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="0" Cut="2.3397965431213379e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3796184062957764e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="3" Cut="-1.3631720542907715e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5031883716583252e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9442325830459595e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="1" Cut="-7.3871201276779175e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4074859619140625e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="0" Cut="7.7608846127986908e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6030434370040894e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="4" Cut="3.6374566650390625e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1374545097351074e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="1" Cut="3.2022312283515930e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9010287523269653e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.4327912330627441e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="4" Cut="3.0549874877929688e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9795802831649780e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1920704841613770e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8378026485443115e-01" nType="-1"/>
                          </Node>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="1" Cut="4.7067566774785519e-03" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8466876149177551e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3414114713668823e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3999818563461304e-01" nType="-1"/>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="1" Cut="6.2326163053512573e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2922290563583374e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="1" Cut="-1.2107252329587936e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7574021816253662e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="1.1954965442419052e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6201370954513550e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="1" Cut="-3.9167824387550354e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9645969271659851e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9369343519210815e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9738711714744568e-01" nType="-1"/>
                          </Node>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="3.7362292480468750e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5355811715126038e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="0" Cut="-1.0140671394765377e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4533014297485352e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6041073799133301e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0555081367492676e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1965162754058838e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2479678988456726e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4948104619979858e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3549079298973083e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.5413363241547943e-01" itree="26">
      <Node pos="s" depth="0" NCoef="0" IVar="1" Cut="2.3455128669738770e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2742129564285278e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="-6.4453959465026855e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3369373083114624e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="-5.2594727277755737e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4805094003677368e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1133875846862793e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="-4.1120812296867371e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3833007812500000e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="3" Cut="-9.2593187093734741e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4753130674362183e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.5584602355957031e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="2" Cut="-1.2907824516296387e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3695046901702881e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="3" Cut="-6.7053806781768799e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4547625780105591e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="4" Cut="3.8662261962890625e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4289915561676025e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.9999029636383057e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6308732032775879e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="1" Cut="4.8800900578498840e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2836233377456665e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="5" Cut="1.1511979252099991e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6595414876937866e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="-8.6391967535018921e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1364722251892090e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="3" Cut="-1.9593083858489990e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1393586397171021e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="3.9317446899414062e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8760809898376465e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4735574722290039e-01" nType="-1"/>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="4" Cut="3.2329849243164062e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7186231613159180e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="4" Cut="2.9427740478515625e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7486128807067871e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2959995269775391e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5034959912300110e-01" nType="-1"/>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="0" Cut="3.5353523492813110e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1186445951461792e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0721335411071777e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0337777733802795e-01" nType="-1"/>
                        </Node>
                      </Node>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9698448777198792e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5861611366271973e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="3" Cut="-8.2846701145172119e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9610403180122375e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.1315170288085938e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4229283332824707e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5813410282135010e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="0" Cut="1.0705903768539429e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0551968812942505e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0538136959075928e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="3.7369735717773438e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9680698513984680e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2966414093971252e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8880565762519836e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.5679835211928093e-01" itree="27">
      <Node pos="s" depth="0" NCoef="0" IVar="2" Cut="-6.2642604112625122e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2136760950088501e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="1.7990896701812744e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4258853197097778e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6005772352218628e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="4.9966918945312500e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2595537900924683e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="1.4164428710937500e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4324132204055786e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="4" Cut="4.3950311279296875e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6226766109466553e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1431022882461548e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="4" Cut="2.6979699707031250e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4332745075225830e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="4" Cut="3.0008383178710938e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6476521492004395e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.5612565279006958e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="1" Cut="6.9018566608428955e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3374779224395752e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="1" Cut="8.8896207511425018e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7531797885894775e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.4408271312713623e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="3" Cut="-6.7696863412857056e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1912468671798706e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="4" Cut="3.7559570312500000e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9766614437103271e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9041997194290161e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8909083008766174e-01" nType="-1"/>
                          </Node>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6863201856613159e-01" nType="-1"/>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="2" Cut="-9.4852203130722046e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4535017013549805e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5938911437988281e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8094437122344971e-01" nType="-1"/>
                      </Node>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2268362641334534e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4910600781440735e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0005591511726379e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="5" Cut="1.2138171494007111e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8134019970893860e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="-5.3647410124540329e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6345921754837036e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2938618659973145e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5502036809921265e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="3" Cut="-1.2144112586975098e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1701310873031616e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="2.9303050041198730e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5311680436134338e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5316066741943359e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9566370844841003e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.3440475761890411e-01" nType="-1"/>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.2960181923437450e-01" itree="28">
      <Node pos="s" depth="0" NCoef="0" IVar="2" Cut="-5.3842413425445557e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3062039613723755e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="6.2270071357488632e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4862892627716064e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1680257320404053e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="1.3095664978027344e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4012840986251831e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="-9.3534135818481445e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5678606033325195e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="3" Cut="-6.9874882698059082e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7406294345855713e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="3" Cut="-7.6811081171035767e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3772475719451904e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.0294841527938843e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="1" Cut="-5.4236954450607300e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9790009260177612e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0478844642639160e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="1" Cut="-2.3608873784542084e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4421001672744751e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5943717956542969e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4740530848503113e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="0" Cut="-6.1160355806350708e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4041039943695068e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="0" Cut="1.0858961194753647e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6823432445526123e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="-5.4310560226440430e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0644545555114746e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="2" Cut="-8.2518059015274048e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1314836740493774e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0408371686935425e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5511838793754578e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8548550009727478e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="5" Cut="1.0064121335744858e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9451011419296265e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7054775953292847e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8323497772216797e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2717182636260986e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="3" Cut="-1.8339991569519043e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7661650180816650e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="4.6464869379997253e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0838989019393921e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7338341474533081e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-7.0164084434509277e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7528269886970520e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7157266139984131e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3041187524795532e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.5364142656326294e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.4715685060775019e-01" itree="29">
      <Node pos="s" depth="0" NCoef="0" IVar="5" Cut="2.5565040111541748e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3069686889648438e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="2.2509369254112244e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4662495851516724e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6971212625503540e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="3" Cut="3.1670144200325012e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4012018442153931e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.9511242675781250e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4534465074539185e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="3" Cut="-5.1995491981506348e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8385097980499268e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="1" Cut="1.3855272531509399e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5883159637451172e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="9.2081439495086670e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="4" Cut="4.4849633789062500e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7761067152023315e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2740036249160767e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4307857751846313e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="1" Cut="1.1756230592727661e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0173515081405640e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7033872604370117e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9299777150154114e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="4" Cut="3.6422024536132812e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2571851015090942e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="0" Cut="-3.6042907834053040e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5042284727096558e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7664188146591187e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="2" Cut="-7.5312930345535278e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2736055850982666e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="3" Cut="-3.9077386260032654e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7249313592910767e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1199768781661987e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="4" Cut="2.9540707397460938e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1995986700057983e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0071790218353271e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6943137049674988e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="0" Cut="1.0208096355199814e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3729615211486816e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="5" Cut="7.8519791364669800e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2540016174316406e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7852363586425781e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6969369053840637e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9543966054916382e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="1" Cut="-6.9038368761539459e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4937470555305481e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3937333822250366e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4950104355812073e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1485983133316040e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="2" Cut="-3.9654591679573059e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6377813816070557e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="3.4717529296875000e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2391088008880615e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0683280229568481e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3821299076080322e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2395505905151367e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.0624335586525286e-01" itree="30">
      <Node pos="s" depth="0" NCoef="0" IVar="4" Cut="2.2532958984375000e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2825641632080078e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="4.1099405288696289e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3478235006332397e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-4.8495301604270935e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4157018661499023e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="-7.3574328422546387e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5548375844955444e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="1" Cut="4.2679852247238159e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7039707899093628e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="4" Cut="3.0018023681640625e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1636787652969360e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.0818939208984375e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="4" Cut="3.7697479248046875e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8758848905563354e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="-2.3986360430717468e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5037047863006592e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="0" Cut="2.9140725731849670e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3428536653518677e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5235215425491333e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5923060178756714e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="2" Cut="-6.9838047027587891e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3232556581497192e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0924726724624634e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="4" Cut="3.2285263061523438e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0689506530761719e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="5" Cut="5.4417919367551804e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3735905885696411e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6030955314636230e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="1" Cut="1.0847849845886230e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0153839588165283e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4937857389450073e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1368037462234497e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0205678343772888e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="0" Cut="-5.1839235238730907e-03" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0091820955276489e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="4" Cut="3.4210650634765625e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7092291116714478e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2045576572418213e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7720950841903687e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7142610549926758e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="2.1134902536869049e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7908246517181396e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0968945026397705e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3019297719001770e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8068866729736328e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2750859856605530e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.3154667036842297e-01" itree="31">
      <Node pos="s" depth="0" NCoef="0" IVar="1" Cut="1.3525578975677490e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2299219369888306e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.8411096191406250e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4087239503860474e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-1.3181619346141815e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5508017539978027e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1691232919692993e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-7.3075014352798462e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4722845554351807e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="4" Cut="3.6656765747070312e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7810199260711670e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="2.8904464840888977e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5201538801193237e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="4" Cut="3.9014312744140625e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4156213998794556e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="4" Cut="4.3786621093750000e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9601652622222900e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1523773670196533e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="4" Cut="4.7037451171875000e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2739882469177246e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0265225172042847e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0837052464485168e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="1" Cut="-1.0048162937164307e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1291406750679016e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6578874588012695e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.7483862638473511e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="1" Cut="-3.3959057927131653e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1494061946868896e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="3" Cut="-6.6308182477951050e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7769477367401123e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.5782191753387451e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="3" Cut="-4.3018892407417297e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9674451351165771e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8147072792053223e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1979917883872986e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="5" Cut="1.3366605341434479e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5398792624473572e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4654669761657715e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7375196814537048e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="4.0923234075307846e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7509875893592834e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="8.1847742199897766e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2981960773468018e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0139083862304688e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4979605078697205e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6416149139404297e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="-6.2023323774337769e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4467183947563171e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.2508367510244262e-01" itree="32">
      <Node pos="s" depth="0" NCoef="0" IVar="2" Cut="-6.2642604112625122e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2262175083160400e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="2" Cut="-9.1930687427520752e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4281806945800781e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-8.6707162857055664e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7109957933425903e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2739088535308838e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-7.5472557544708252e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4592084884643555e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="2" Cut="-7.1636605262756348e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0301321744918823e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2137832641601562e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="2" Cut="-6.7713224887847900e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5709904432296753e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2310546636581421e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9164077639579773e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="4" Cut="3.0601211547851562e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8340654373168945e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="4" Cut="3.4250653076171875e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2855914831161499e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2141233682632446e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8288810253143311e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6083862185478210e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="0" Cut="-3.5005161166191101e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0740683078765869e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="1.4140123128890991e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9415680170059204e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.0432528257369995e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1418561339378357e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-1.1126245260238647e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7713851928710938e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0457158088684082e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="4.1346085071563721e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2836144566535950e-01" nType="-1"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="4" Cut="5.5933709716796875e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8566097021102905e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4938747882843018e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="3" Cut="-8.4183198213577271e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6900522708892822e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5175107717514038e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="3.9299331665039062e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1138789057731628e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="5" Cut="2.1553587913513184e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7012948989868164e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="1" Cut="4.8299571871757507e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1799333095550537e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5837043523788452e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5486819744110107e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3368304371833801e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.6601264476776123e-01" nType="-1"/>
            </Node>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.4894069588580681e-01" itree="33">
      <Node pos="s" depth="0" NCoef="0" IVar="2" Cut="-5.3842413425445557e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2534878253936768e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="2" Cut="-6.5701252222061157e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4571610689163208e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-7.5298315286636353e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5885082483291626e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="3.9522528648376465e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3781857490539551e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="1.3801429271697998e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3854149580001831e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8875936269760132e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="4" Cut="4.8965533447265625e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2430534362792969e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="0" Cut="-8.1401216983795166e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4776352643966675e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8227130174636841e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="2" Cut="-1.0869672298431396e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2939772605895996e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="4" Cut="3.9364123535156250e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5514359474182129e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9460010528564453e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="0" Cut="-3.6278548836708069e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1054930686950684e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0695024728775024e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="1" Cut="-2.1755820512771606e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6433871984481812e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0041368007659912e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="5" Cut="8.0668359994888306e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1396513581275940e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0413924455642700e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1765848398208618e-01" nType="-1"/>
                          </Node>
                        </Node>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="5" Cut="8.7045595049858093e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5283704996109009e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0461705923080444e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4226304292678833e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6409905552864075e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="3.2794171142578125e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8753494024276733e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9076505899429321e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9138814806938171e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="4" Cut="5.5614227294921875e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6495810151100159e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4118939638137817e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="1.6542993485927582e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4051048159599304e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-8.7731599807739258e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8198336362838745e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7184535264968872e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0254318714141846e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1714937090873718e-01" nType="-1"/>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.2662005102079280e-01" itree="34">
      <Node pos="s" depth="0" NCoef="0" IVar="3" Cut="-1.4225757122039795e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0731140375137329e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3101285696029663e-01" nType="1"/>
        <Node pos="r" depth="1" NCoef="0" IVar="2" Cut="-2.6681706309318542e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9861025810241699e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="1.2779408693313599e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1399254798889160e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-1.0728176832199097e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4137581586837769e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.5672620534896851e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="3" Cut="-8.8885700702667236e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2559167146682739e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="5" Cut="3.4086972475051880e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4029512405395508e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5777879953384399e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="4" Cut="3.6595266723632812e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1679044961929321e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="1" Cut="2.2552634775638580e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8126670122146606e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="-6.4191681146621704e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7882454395294189e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="5" Cut="8.0328688025474548e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1132899522781372e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2899279594421387e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3811035156250000e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="0" Cut="1.9327326118946075e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5053341984748840e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="4" Cut="4.1831320190429688e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9471193552017212e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8858835697174072e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1697797179222107e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6063051223754883e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3106448650360107e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="-5.5049002170562744e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8329326510429382e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="3" Cut="-3.5089132189750671e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1194411516189575e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="2.1319115161895752e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7355368137359619e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="3" Cut="4.2972940951585770e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3986845016479492e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3936380147933960e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9274534583091736e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0612894296646118e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="1.3510468602180481e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3578443527221680e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.1156530887043057e-01" itree="35">
      <Node pos="s" depth="0" NCoef="0" IVar="3" Cut="3.1227040290832520e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0718057155609131e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="1.3487611897289753e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1234531402587891e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="7.4203675985336304e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1892662048339844e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-9.1895467042922974e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4932630062103271e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="-1.1337393522262573e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0173442363739014e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="5" Cut="1.5191656351089478e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1837873458862305e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="5" Cut="1.1212307959794998e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6266748905181885e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.6005792617797852e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="5" Cut="6.3263446092605591e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2630597352981567e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4037543535232544e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="5" Cut="8.2136496901512146e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6134665608406067e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6952959299087524e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5377672314643860e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="1" Cut="-4.1662354022264481e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6376901865005493e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="-9.5302738249301910e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4320991039276123e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3819893002510071e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="3.0860034179687500e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9279767274856567e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="4" Cut="3.6818142700195312e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1320105791091919e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="-4.7761416435241699e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8387392759323120e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="4" Cut="5.3656347656250000e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8739510774612427e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9347736835479736e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="5" Cut="1.2122491002082825e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5665672421455383e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1711952686309814e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="2.3731893301010132e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8941860198974609e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0390500426292419e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8108235597610474e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7213316559791565e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.2184800645280656e-01" itree="36">
      <Node pos="s" depth="0" NCoef="0" IVar="3" Cut="-5.9482336044311523e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9618023633956909e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-3.0274036526679993e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0598907470703125e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-8.2782590389251709e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6924176216125488e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4677804708480835e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4993850588798523e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="3" Cut="-4.4052347540855408e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9667096138000488e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-5.3209728002548218e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1119226217269897e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6834598779678345e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="4" Cut="3.9468203735351562e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9641016125679016e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="5" Cut="1.7628526687622070e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4365968704223633e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="4" Cut="4.6546121215820312e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0991990566253662e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="8.8332839310169220e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9074106216430664e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9790954589843750e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1460716724395752e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="1" Cut="2.7155870199203491e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7536674141883850e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="5" Cut="3.7557411938905716e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9791499972343445e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="2" Cut="-9.3909019231796265e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3410595655441284e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="3" Cut="-8.4541118144989014e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6675988435745239e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="-9.6464103460311890e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4526212215423584e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="4" Cut="3.0076681518554688e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0002402067184448e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9394258260726929e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2294937372207642e-01" nType="-1"/>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="-1.0519969463348389e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2204412817955017e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2751226425170898e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.4193258583545685e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-7.6534241437911987e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1510689258575439e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0180459022521973e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1582581996917725e-01" nType="-1"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="-6.3570535182952881e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4052210450172424e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.9880531394876136e-01" itree="37">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.9734225869178772e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0616919994354248e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-9.7455674409866333e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3992885351181030e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7502534389495850e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="-5.9554135799407959e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2044630050659180e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.5852038574218750e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3919541835784912e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="0" Cut="-5.2401053905487061e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8180588483810425e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="4" Cut="3.0379986572265625e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2585496902465820e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.9998403787612915e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="0" Cut="8.2356572151184082e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4383325576782227e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6407501697540283e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3745720386505127e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="0" Cut="-7.4947583675384521e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0268691778182983e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5109775066375732e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5564419031143188e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="4" Cut="3.8978564453125000e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8206430673599243e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="0" Cut="-2.7651792764663696e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4520881175994873e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2342619895935059e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4623497128486633e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8566455245018005e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0024039149284363e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="0" Cut="3.1153922080993652e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8366034030914307e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-7.2597867250442505e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9747008085250854e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-4.2882949113845825e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3102856874465942e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0585421323776245e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="1" Cut="1.6017596721649170e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7704190015792847e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9166163206100464e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2162856459617615e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="1.1004080623388290e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5509445667266846e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0064122676849365e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9622634649276733e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="3" Cut="-7.5824546813964844e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0427276492118835e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6195336580276489e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0132782459259033e-01" nType="-1"/>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.9114210842023008e-01" itree="38">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.9734225869178772e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0309050083160400e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="1.3261207938194275e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4200869798660278e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-7.6374077796936035e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8715653419494629e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-5.6790339946746826e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4311856031417847e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.1403708457946777e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="3" Cut="-3.1716087460517883e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3652065992355347e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6622215509414673e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9447581768035889e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9122312664985657e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="0" Cut="-1.7490835860371590e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9542868137359619e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9927165508270264e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="2.0631481707096100e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5126023888587952e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2319455146789551e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7990286946296692e-01" nType="-1"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="5" Cut="8.1314273178577423e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7734576463699341e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-3.6067923903465271e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2590274810791016e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4657431840896606e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-5.9000426530838013e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0357061624526978e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6700336933135986e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4621947407722473e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="1.6007965803146362e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5158031582832336e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="5.0147479248046875e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7185653448104858e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9349608421325684e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="0" Cut="2.3315682411193848e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4257515668869019e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="0" Cut="8.9822471141815186e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7508513927459717e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3811705112457275e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4817200303077698e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1731712818145752e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0981260538101196e-01" nType="-1"/>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.2096207171954585e-01" itree="39">
      <Node pos="s" depth="0" NCoef="0" IVar="5" Cut="2.1528993546962738e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0645655393600464e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="1.8755392730236053e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2564138174057007e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1614879369735718e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="0" Cut="6.7659074068069458e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1699882745742798e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="2.3407480120658875e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5799621343612671e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="4.9666333198547363e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6417956352233887e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="5" Cut="1.5001127123832703e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2719569206237793e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="2" Cut="-1.0549464225769043e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6759315729141235e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6717052459716797e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="2" Cut="-9.3712514638900757e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3143572807312012e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="1" Cut="3.7939769029617310e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7247745990753174e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4138323068618774e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9416473507881165e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2757326364517212e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8294824957847595e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="1.8230376243591309e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8456680774688721e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2005221843719482e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="3" Cut="-4.1994637250900269e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6897023916244507e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="3" Cut="-6.1463636159896851e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0674986839294434e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1045658588409424e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="1" Cut="-7.6050573587417603e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7769957780838013e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4252403974533081e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2434355616569519e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3992812037467957e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="3" Cut="-9.7548156976699829e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4990825653076172e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5062037706375122e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="5.3040588378906250e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1453745961189270e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0039412975311279e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="1.7321762442588806e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6808261275291443e-01" nType="-1"/>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.0839969155582916e-01" itree="40">
      <Node pos="s" depth="0" NCoef="0" IVar="1" Cut="-1.3780682086944580e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0545728206634521e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.3512648010253906e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1692605018615723e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="6.7659074068069458e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2509874105453491e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="4.6724917602539062e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7206809520721436e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="5" Cut="4.4979311525821686e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9241235256195068e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.4715167284011841e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="3" Cut="-7.6176762580871582e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6815457344055176e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="4" Cut="2.7945294189453125e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0150045156478882e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.8064906597137451e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="2" Cut="-7.5034689903259277e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6491065025329590e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="1" Cut="-7.3606893420219421e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3053530454635620e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3894965648651123e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="3" Cut="-4.8594811558723450e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4895257949829102e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8460994958877563e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2315664887428284e-01" nType="-1"/>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4292783737182617e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8538726568222046e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3934023380279541e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-3.8394653797149658e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8753738403320312e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="2" Cut="-7.5372916460037231e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1293838024139404e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="0" Cut="1.7348871231079102e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6381464004516602e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4371025562286377e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5797353982925415e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="4" Cut="3.9674139404296875e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6595025062561035e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0432771444320679e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0761768817901611e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="2" Cut="-2.5213425979018211e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8237658143043518e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0113397836685181e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9139524698257446e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0499470233917236e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9701911807060242e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.6672231467282234e-01" itree="41">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="4.9734225869178772e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1313292980194092e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="-1.1056997776031494e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6307983398437500e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="3.7636652588844299e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7417464256286621e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-1.0140516757965088e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9176063537597656e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="-7.6645189523696899e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8493098020553589e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="4" Cut="3.6090719604492188e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6328105926513672e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="-3.3242928981781006e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9792876243591309e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6231833100318909e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5776244997978210e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5922380685806274e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="5" Cut="2.1579028666019440e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8053479194641113e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="1.5814699232578278e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0059175491333008e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7481479644775391e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="8.3271771669387817e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8681747913360596e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="3" Cut="-5.1046025753021240e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2904492616653442e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="1" Cut="-4.5673018693923950e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6296503543853760e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7435961961746216e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9270832538604736e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6214011311531067e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="2" Cut="-6.1707633733749390e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3113961815834045e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3210431337356567e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7184903025627136e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="2.8643188476562500e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1863399744033813e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.2051973691612797e-01" itree="42">
      <Node pos="s" depth="0" NCoef="0" IVar="5" Cut="1.2111551314592361e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1849156618118286e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="1.5367841720581055e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4889261722564697e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="8.5484910011291504e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7304507493972778e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5950256586074829e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="-3.8559854030609131e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3937721252441406e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="1.0946273803710938e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3388526439666748e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="5" Cut="6.3499346375465393e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7581258416175842e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8238846063613892e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="5" Cut="8.4588199853897095e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1144090890884399e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2287793159484863e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2214170694351196e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="3" Cut="-5.2335178852081299e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8618379235267639e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6083023548126221e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2518565654754639e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="1" Cut="2.0129306316375732e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8717987537384033e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="7.0030421018600464e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0054597854614258e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="2.6066002249717712e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7890290021896362e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3588702678680420e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9023014307022095e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="1" Cut="2.2500632330775261e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7475913166999817e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="2" Cut="-6.6589176654815674e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0607740879058838e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="5" Cut="1.5949761867523193e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7569676637649536e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4166659116744995e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7057223320007324e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="-6.5077441930770874e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4432243704795837e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="0" Cut="5.8085858821868896e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8752600550651550e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3580081462860107e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.7603441476821899e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0773100256919861e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.1960872112702751e-01" itree="43">
      <Node pos="s" depth="0" NCoef="0" IVar="3" Cut="-1.4225757122039795e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0885587930679321e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0244613885879517e-01" nType="1"/>
        <Node pos="r" depth="1" NCoef="0" IVar="3" Cut="-1.1023246049880981e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0235861539840698e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-9.0081703662872314e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1652133464813232e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.4694412231445312e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9865832328796387e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8008279800415039e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8948705196380615e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="3.0918903350830078e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0530564785003662e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="5" Cut="2.4836527183651924e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1837968826293945e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3572257757186890e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="3" Cut="-2.8221881389617920e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1210409402847290e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="5" Cut="1.8381856381893158e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5330425500869751e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="1" Cut="1.1477123498916626e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9831380844116211e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4553332328796387e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8526093363761902e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7186928987503052e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="5" Cut="5.6810643523931503e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9076357483863831e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="5" Cut="7.7560618519783020e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2005994319915771e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2968146800994873e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="5" Cut="2.6012390851974487e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9992975592613220e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="5" Cut="1.8575535714626312e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2720516920089722e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8076533079147339e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="3" Cut="-4.9718448519706726e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9602201581001282e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="4" Cut="3.0991702270507812e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3937190771102905e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="5" Cut="1.0816300660371780e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8925467729568481e-01" nType="0">
                                <Node pos="l" depth="13" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6304838657379150e-01" nType="1"/>
                                <Node pos="r" depth="13" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7102439403533936e-01" nType="-1"/>
                              </Node>
                              <Node pos="r" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2608502507209778e-01" nType="-1"/>
                            </Node>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1409993171691895e-01" nType="-1"/>
                          </Node>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2423957586288452e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="-5.6340581178665161e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7220332026481628e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="1.2165708094835281e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6112555861473083e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="5" Cut="1.3748221099376678e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8923501968383789e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4715174436569214e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1993567943572998e-01" nType="-1"/>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.1727274709752498e-01" itree="44">
      <Node pos="s" depth="0" NCoef="0" IVar="1" Cut="-1.3780682086944580e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1775985956192017e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.3512648010253906e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2681833505630493e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="3.2549908447265625e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3369414806365967e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.1661245727539062e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8366948366165161e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.1116521358489990e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="0" Cut="8.9582502841949463e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5044221878051758e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="4" Cut="3.0380136108398438e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9369874000549316e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="4.1027808189392090e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4832603931427002e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8374450206756592e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4843041896820068e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="1.5538492798805237e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1189875602722168e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="5" Cut="3.8167771697044373e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2304863929748535e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5408450365066528e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="0" Cut="1.7295000553131104e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1529157161712646e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="5" Cut="5.6205146014690399e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4284518957138062e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="4" Cut="4.0439642333984375e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7760041952133179e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="1" Cut="-8.2751348614692688e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3752186298370361e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.4819648265838623e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="5" Cut="1.0191792994737625e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7887351512908936e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.6379525661468506e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8611289262771606e-01" nType="-1"/>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="0" Cut="5.7405632734298706e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1446080207824707e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9600204229354858e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5542734861373901e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="4" Cut="3.8100799560546875e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3052175641059875e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1923388242721558e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3727318048477173e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="0" Cut="3.9299490451812744e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5245638489723206e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2839090824127197e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1052114963531494e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7412244081497192e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4481650590896606e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3404510617256165e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.2992469865958370e-01" itree="45">
      <Node pos="s" depth="0" NCoef="0" IVar="4" Cut="3.1350152587890625e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3065973520278931e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="3.0727224731445312e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6918787956237793e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.6262325048446655e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="9.3652266263961792e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4076975584030151e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="1.3456900417804718e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7243585586547852e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="-8.2746464014053345e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5794730186462402e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="3" Cut="-7.8990536928176880e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9598175287246704e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5499410629272461e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6711656451225281e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0101811289787292e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="5" Cut="2.2590117156505585e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1642054319381714e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="3.3524778485298157e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7337969541549683e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="2.7169680595397949e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4111000299453735e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7671711444854736e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="3.2694186401367188e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0180977582931519e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="-9.7924524545669556e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1560419797897339e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="5" Cut="1.6989567875862122e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2992475032806396e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="3" Cut="1.4336308836936951e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4974526166915894e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="1" Cut="-1.4222332835197449e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6359219551086426e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="3" Cut="-5.6935030221939087e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9468972682952881e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.4466162919998169e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="2" Cut="-9.1746330261230469e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4649949073791504e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="-6.5455389022827148e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3540178537368774e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="3" Cut="-3.8391765952110291e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4925859570503235e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6940346956253052e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0699637532234192e-01" nType="-1"/>
                        </Node>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="1" Cut="-3.0866467952728271e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0193709135055542e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="3" Cut="-9.4677567481994629e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5810821056365967e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5247488021850586e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6796694397926331e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9357268810272217e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9974838495254517e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1063123941421509e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4055163860321045e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9209607243537903e-01" nType="-1"/>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.1907253698243995e-01" itree="46">
      <Node pos="s" depth="0" NCoef="0" IVar="3" Cut="-1.4225757122039795e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3482156991958618e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2488716840744019e-01" nType="1"/>
        <Node pos="r" depth="1" NCoef="0" IVar="2" Cut="-2.6681706309318542e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2834409475326538e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="2.9512248039245605e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3995031118392944e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="-2.9135197401046753e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4573392868041992e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="2" Cut="-7.5669234991073608e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6838870048522949e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="1" Cut="2.5854384899139404e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1953908205032349e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2693026065826416e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="3" Cut="-1.2361111491918564e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6927436590194702e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6235601902008057e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9091356992721558e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="5" Cut="8.3517849445343018e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3492146730422974e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="2" Cut="-8.4767949581146240e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6580471992492676e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="2" Cut="-9.8419815301895142e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9702849388122559e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.0818680524826050e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="0" Cut="3.6567308008670807e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1967155933380127e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9447878599166870e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6163603663444519e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9606475234031677e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="5" Cut="4.9625840038061142e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8336446285247803e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0047352313995361e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="7.0758581161499023e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9225277304649353e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="1" Cut="-5.3032356500625610e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9784746766090393e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="1" Cut="-6.5124499797821045e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4020452499389648e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.5514805316925049e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="1" Cut="-9.9538165330886841e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9758753180503845e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7604575157165527e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="-9.3970614671707153e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0992486476898193e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="8.9522361755371094e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7820005416870117e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6297463774681091e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="5" Cut="9.4761878252029419e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0023145079612732e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5119943618774414e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0438157916069031e-01" nType="-1"/>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.2026935965361238e-01" itree="47">
      <Node pos="s" depth="0" NCoef="0" IVar="1" Cut="-1.3780682086944580e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3634625673294067e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="2.3512648010253906e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4555070400238037e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="3.2549908447265625e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5283701419830322e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.1661245727539062e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9502106904983521e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.2304692268371582e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="2" Cut="-8.3320498466491699e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6049805879592896e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5337520837783813e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="3" Cut="-3.9869275689125061e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3971880674362183e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2623780965805054e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="4" Cut="2.7899279785156250e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9690324068069458e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9734255075454712e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4306656718254089e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-9.1686779260635376e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3438442945480347e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="3" Cut="-1.0408079624176025e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9758615493774414e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.4956077337265015e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="3" Cut="-1.1809955835342407e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3409767150878906e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0523617267608643e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3291521072387695e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="2" Cut="-5.1919668912887573e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1607656478881836e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="0" Cut="2.0220921039581299e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3177100419998169e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4673978090286255e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="5" Cut="5.1530480384826660e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0959432125091553e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="4" Cut="4.1097048950195312e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3392130136489868e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="1" Cut="8.7173175811767578e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7620298862457275e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="3.4579302978515625e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5822184085845947e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3951019644737244e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="1" Cut="6.2817412614822388e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8139190673828125e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3787636756896973e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1009885072708130e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="3.6571928858757019e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2325621843338013e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="5" Cut="1.3607047498226166e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2470911145210266e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1169979572296143e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3782482147216797e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4839481115341187e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5262020826339722e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.3387643954410184e-01" itree="48">
      <Node pos="s" depth="0" NCoef="0" IVar="1" Cut="1.3525578975677490e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3345769643783569e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="1.4673525094985962e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4362553358078003e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-4.7587427496910095e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6043690443038940e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.0115985107421875e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1934065818786621e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="4" Cut="3.2847225952148438e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8169414997100830e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.8972496986389160e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="5" Cut="1.0134104639291763e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0644602775573730e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.3317774534225464e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7819289565086365e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8452994227409363e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="4.7283819580078125e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3536909818649292e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5889006853103638e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="0" Cut="6.6654510796070099e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2135211229324341e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="4" Cut="3.8625332641601562e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7240140438079834e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="4" Cut="3.4213534545898438e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3586950302124023e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.4538793563842773e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="4" Cut="2.9994677734375000e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6577169895172119e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.4460411071777344e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7730234265327454e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2396104335784912e-01" nType="-1"/>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="0" Cut="-3.5089185833930969e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5725414156913757e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="3" Cut="-6.9100469350814819e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3872126340866089e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4961606264114380e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9104387164115906e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="-7.6108723878860474e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7141734361648560e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="1" Cut="3.1081624329090118e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0710403919219971e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-2.8660422563552856e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6336200237274170e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9484499692916870e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5978561043739319e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="4.3396878051757812e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8365998864173889e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0196307897567749e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.5687170028686523e-01" nType="-1"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="3" Cut="3.2560598105192184e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8899677395820618e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="3.3413085937500000e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3948754072189331e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3910979032516479e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="1.2478365749120712e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7932988405227661e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3345435857772827e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2514511942863464e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="4.3341424560546875e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3377366662025452e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.3218626235021042e-01" itree="49">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.5629537105560303e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3942841291427612e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="1.6842291355133057e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4982626438140869e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="-7.4714130163192749e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6449526548385620e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="-6.2401473522186279e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7507312297821045e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="1" Cut="1.2862032651901245e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9011346101760864e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="5" Cut="6.8574771285057068e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1372953653335571e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="4" Cut="4.0345828247070312e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3642776012420654e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="0" Cut="-4.5399472117424011e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7656552791595459e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="1.3824363052845001e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1820843219757080e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5649117231369019e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="5" Cut="1.1808865517377853e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2928084135055542e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2235152721405029e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5847389101982117e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="4" Cut="3.4329098510742188e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4527986049652100e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9589662551879883e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2743045091629028e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1802837848663330e-01" nType="1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="5" Cut="6.1708889901638031e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2490168809890747e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.7847194671630859e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="5" Cut="9.7903937101364136e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5461916923522949e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="4" Cut="3.2949838256835938e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1592409610748291e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7144600152969360e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4928398728370667e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4436374902725220e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="3.0605545043945312e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8151534795761108e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4495227336883545e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1541618108749390e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5852458477020264e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="5" Cut="5.4419074207544327e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7955664992332458e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1166977882385254e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="5" Cut="3.1277626752853394e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2202407121658325e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6461092233657837e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="4.3697875976562500e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0286270380020142e-01" nType="-1"/>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.8644733472021613e-01" itree="50">
      <Node pos="s" depth="0" NCoef="0" IVar="1" Cut="1.3525578975677490e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3259485960006714e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="3.2329849243164062e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4653072357177734e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="3.1046728515625000e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9398776292800903e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3003876209259033e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-5.9322661161422729e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6591141223907471e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="2.8569573974609375e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2557542324066162e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="3" Cut="-9.7516596317291260e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2596706151962280e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8202316761016846e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="4" Cut="2.7966687011718750e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8151251673698425e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3248190879821777e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1482740640640259e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="3.3649240112304688e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2140855789184570e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.6238803100585938e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3533977270126343e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="3.4419058227539062e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2148135900497437e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="1" Cut="-2.3690053820610046e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1863700151443481e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="0" Cut="1.1584385633468628e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5614244937896729e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="0" Cut="-2.7453342080116272e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1603844165802002e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="1.1857408285140991e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8396019935607910e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6428236365318298e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="3" Cut="-5.3375393152236938e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9172791838645935e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3037303686141968e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4578313827514648e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="3" Cut="-8.6144459247589111e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7797858715057373e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="3" Cut="-1.0952750444412231e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1534873247146606e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0202276706695557e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6829667687416077e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2862523198127747e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1503921151161194e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="0" Cut="2.1008560657501221e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7303092479705811e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4718953371047974e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4741037487983704e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.1323541376635288e-01" itree="51">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.5629537105560303e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2958697080612183e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="5.0943917846679688e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4214376211166382e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="4.6880630493164062e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5037117004394531e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.5467306375503540e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-1.3631720542907715e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4184144735336304e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6892451047897339e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="0" Cut="1.5141988992691040e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3201347589492798e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="2" Cut="-1.0860445499420166e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4592943191528320e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="2" Cut="-1.0011729001998901e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5952364206314087e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.6162230968475342e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="0" Cut="8.0166018009185791e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4490649700164795e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2721914052963257e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="4" Cut="3.2890524291992188e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1153165102005005e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="4" Cut="2.7018771362304688e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6456989049911499e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="8.2019977271556854e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1249041557312012e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8191332817077637e-01" nType="-1"/>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="3" Cut="-6.1498206853866577e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3835592269897461e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="0" Cut="2.0008927211165428e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1158952713012695e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4366835355758667e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4716340303421021e-01" nType="-1"/>
                          </Node>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0618855357170105e-01" nType="-1"/>
                        </Node>
                      </Node>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="4" Cut="4.0587005615234375e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5394492149353027e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6630647182464600e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4440436959266663e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5021581649780273e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6458843350410461e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="4" Cut="5.0232214355468750e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5703202486038208e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6417721509933472e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="-6.1866182833909988e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0365552902221680e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.1705656559773243e-01" itree="52">
      <Node pos="s" depth="0" NCoef="0" IVar="1" Cut="2.3455128669738770e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3058969974517822e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="2.8251049518585205e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3618955612182617e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="6.5442867577075958e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4539567232131958e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="1.2752501964569092e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5836856365203857e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1449795961380005e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="4" Cut="4.2126730346679688e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3548812866210938e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="-6.9635975360870361e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2473076581954956e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="3" Cut="-1.1419792175292969e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1362329721450806e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="3" Cut="-8.9067363739013672e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3422689437866211e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9129300117492676e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="1" Cut="-4.9606981873512268e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1751661300659180e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="2" Cut="-9.8918646574020386e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3814089298248291e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="3" Cut="-4.4748124480247498e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6811904907226562e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="-6.1869621276855469e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4378708600997925e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="0" Cut="-3.3478785306215286e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2548378705978394e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8880388736724854e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9370554089546204e-01" nType="-1"/>
                          </Node>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1421571373939514e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0122646093368530e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7028855085372925e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-8.0513423681259155e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0239473581314087e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="1" Cut="4.0028989315032959e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4990690946578979e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1517533063888550e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="4" Cut="3.4734347534179688e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6521461009979248e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7743394374847412e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3619332313537598e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="5" Cut="3.3560264855623245e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1510716080665588e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4626584053039551e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0672773718833923e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="2" Cut="-2.8554138541221619e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6119290590286255e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1145356893539429e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3904352784156799e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9930605888366699e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.1987817189990100e-01" itree="53">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.5629537105560303e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1758038997650146e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="2" Cut="-8.6288064718246460e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2875262498855591e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="1.1378700286149979e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6134569644927979e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-9.5485252141952515e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2091898918151855e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.0661046504974365e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="3" Cut="-5.6357198953628540e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6377428770065308e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8682444095611572e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="2" Cut="-1.1615625619888306e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9852690100669861e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6751942634582520e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0217766165733337e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="-3.3483237028121948e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1146256923675537e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.4866133928298950e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="4" Cut="4.4743490600585938e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6073335409164429e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="4" Cut="3.9384582519531250e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2185821533203125e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1686718463897705e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="4" Cut="3.6541793823242188e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7118216753005981e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8220666646957397e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5711047053337097e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3979383111000061e-01" nType="-1"/>
              </Node>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="0" Cut="-5.1029539108276367e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0905555486679077e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.4289218139648438e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2347159385681152e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="1" Cut="-7.8800255060195923e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6336021423339844e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8927145004272461e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="3" Cut="-4.0426138043403625e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2994376420974731e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0660457611083984e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="3" Cut="-7.0987492799758911e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7633990645408630e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2512794733047485e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8568165898323059e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="2" Cut="-6.7805600166320801e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7340038418769836e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4469144344329834e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2510336637496948e-01" nType="-1"/>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0639796853065491e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="1" Cut="-1.6015556454658508e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5402124524116516e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2025604248046875e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="4" Cut="5.2923217773437500e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8368472456932068e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5045008659362793e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.4495284259319305e-01" nType="-1"/>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.9497788675307309e-01" itree="54">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.5629537105560303e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0445801019668579e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-3.0858587473630905e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1817148923873901e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-1.4406740665435791e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2956217527389526e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2759578227996826e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="1.1878908872604370e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2225553989410400e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="2" Cut="-1.0560872554779053e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4227405786514282e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="1" Cut="9.5737806987017393e-04" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2141340970993042e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.8792613744735718e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="0" Cut="-3.0750232934951782e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3760391473770142e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1222022771835327e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6209916472434998e-01" nType="-1"/>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="4" Cut="3.2333499145507812e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2291244268417358e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="3" Cut="-3.8236463069915771e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7312488555908203e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3506915569305420e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="0" Cut="-1.6563300788402557e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3353327512741089e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7033880949020386e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="3" Cut="-6.8397235870361328e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5906141400337219e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3980416059494019e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7820208072662354e-01" nType="-1"/>
                      </Node>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="1" Cut="-2.5767764449119568e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7858718037605286e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="2" Cut="-9.0971404314041138e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2243292331695557e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5070074796676636e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7244001030921936e-01" nType="-1"/>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9059373736381531e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7601509094238281e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="1.6139978170394897e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5387551188468933e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="5" Cut="5.4419074207544327e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2683392763137817e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1288801431655884e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="5" Cut="3.1277626752853394e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8892313838005066e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5140298604965210e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="4.3697875976562500e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1461957097053528e-01" nType="-1"/>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.7981312287494960e-01" itree="55">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.5629537105560303e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1513069868087769e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="1.8476258516311646e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3138208389282227e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1130648851394653e-01" nType="1"/>
          <Node pos="r" depth="2" NCoef="0" IVar="2" Cut="-4.4716027379035950e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2136719226837158e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8996129035949707e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="3" Cut="-1.3489530086517334e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1332801580429077e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="3" Cut="-9.0986251831054688e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2293998003005981e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="-8.9255803823471069e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8731484413146973e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="5" Cut="3.2137829810380936e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1216506958007812e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1728751659393311e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="5" Cut="5.6680761277675629e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0143837928771973e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="2" Cut="-8.7285155057907104e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1441639661788940e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="4" Cut="4.5565536499023438e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6044614315032959e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="2" Cut="-1.1052139997482300e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1145865917205811e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="5.0753202289342880e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6447937488555908e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6791338920593262e-01" nType="-1"/>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5672985911369324e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="2" Cut="-8.2221484184265137e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8527172207832336e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="2" Cut="-6.4781719446182251e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0944668054580688e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="3.1600866699218750e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5707365274429321e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5155200362205505e-01" nType="-1"/>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4941762685775757e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="3.3903488516807556e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1249576210975647e-01" nType="-1"/>
                  </Node>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6055195331573486e-01" nType="-1"/>
            </Node>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="-4.7771245241165161e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2298665642738342e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.5931359175269170e-01" itree="56">
      <Node pos="s" depth="0" NCoef="0" IVar="5" Cut="4.3054574728012085e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1350551843643188e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="1.7075225710868835e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2023071050643921e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-4.9359130859375000e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2627629041671753e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="5.3900565952062607e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3918707370758057e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="5" Cut="4.0750738233327866e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2349110841751099e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.1890324354171753e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="4" Cut="3.5904864501953125e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5794513225555420e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9359421730041504e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1104033589363098e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="0" Cut="-8.0709469318389893e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2311813831329346e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4101016521453857e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="0" Cut="-5.1916110515594482e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1229178905487061e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="5" Cut="7.2623893618583679e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2742195129394531e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="4" Cut="2.8474407958984375e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4375094175338745e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6538834571838379e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="4" Cut="4.7322656250000000e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3120923042297363e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9637600183486938e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="4" Cut="3.7058593750000000e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1433181762695312e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="4" Cut="3.4589315795898438e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5767339468002319e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8404060602188110e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="0" Cut="1.5443465113639832e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2508026361465454e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8520734310150146e-01" nType="1"/>
                              <Node pos="r" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2882171273231506e-01" nType="-1"/>
                            </Node>
                          </Node>
                          <Node pos="r" depth="10" NCoef="0" IVar="2" Cut="-8.4760570526123047e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6408960223197937e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="5" Cut="1.0629306733608246e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3384506702423096e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7832434177398682e-01" nType="1"/>
                              <Node pos="r" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8437423110008240e-01" nType="-1"/>
                            </Node>
                            <Node pos="r" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7715405225753784e-01" nType="-1"/>
                          </Node>
                        </Node>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1100564599037170e-01" nType="-1"/>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7604719400405884e-01" nType="-1"/>
                </Node>
              </Node>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="4" Cut="2.9601181030273438e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7711470723152161e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="2" Cut="6.3368745148181915e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2179861068725586e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7664390802383423e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="4" Cut="3.8765005493164062e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7870135307312012e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1677259206771851e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5766994953155518e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4413963556289673e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2180138826370239e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8252666592597961e-01" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.8944697928853846e-01" itree="57">
      <Node pos="s" depth="0" NCoef="0" IVar="3" Cut="-1.4225757122039795e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1534229516983032e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2313306331634521e-01" nType="1"/>
        <Node pos="r" depth="1" NCoef="0" IVar="2" Cut="-2.6681706309318542e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0771224498748779e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="2.9512248039245605e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1924884319305420e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="-9.6059560775756836e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2673107385635376e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="5" Cut="3.2738499343395233e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3737592697143555e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5261876583099365e-01" nType="1"/>
                <Node pos="r" depth="5" NCoef="0" IVar="5" Cut="4.3720532208681107e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2726680040359497e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="2" Cut="-1.1996632814407349e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3635913133621216e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6281020641326904e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="0" Cut="1.2757694721221924e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2884542942047119e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7188254594802856e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="1" Cut="1.3054268360137939e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1135861873626709e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="2" Cut="-1.0431276559829712e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3081589937210083e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.5064179897308350e-01" nType="1"/>
                          <Node pos="r" depth="10" NCoef="0" IVar="1" Cut="9.8688647150993347e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1682454347610474e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="1" Cut="4.2107644677162170e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6870204210281372e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9936996698379517e-01" nType="1"/>
                              <Node pos="r" depth="12" NCoef="0" IVar="3" Cut="-2.9521119594573975e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2757704257965088e-01" nType="0">
                                <Node pos="l" depth="13" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1535006761550903e-01" nType="1"/>
                                <Node pos="r" depth="13" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4487500190734863e-01" nType="-1"/>
                              </Node>
                            </Node>
                            <Node pos="r" depth="11" NCoef="0" IVar="0" Cut="2.0519939064979553e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7251084446907043e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6718760728836060e-01" nType="1"/>
                              <Node pos="r" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1593220829963684e-01" nType="-1"/>
                            </Node>
                          </Node>
                        </Node>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5245057344436646e-01" nType="-1"/>
                      </Node>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6931467056274414e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4763073325157166e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2169967293739319e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="1.2165708094835281e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7446117401123047e-01" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.0979282013705949e-01" itree="58">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.5629537105560303e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1663666963577271e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="5" Cut="2.6166909933090210e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2485102415084839e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="1.8889032304286957e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3628820180892944e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="3.4040966796875000e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2346839904785156e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="1.6642692685127258e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2422159910202026e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="4" Cut="4.5056048583984375e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3479206562042236e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="4" Cut="4.2511254882812500e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4796320199966431e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8218034505844116e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="0" Cut="-7.8367076814174652e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3606218099594116e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="1" Cut="6.1432067304849625e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9131437540054321e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3264271020889282e-01" nType="1"/>
                      <Node pos="r" depth="8" NCoef="0" IVar="3" Cut="-6.8974053859710693e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7286090254783630e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5434721708297729e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9696052670478821e-01" nType="-1"/>
                      </Node>
                    </Node>
                    <Node pos="r" depth="7" NCoef="0" IVar="1" Cut="8.6915266513824463e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1628583669662476e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="4" Cut="2.9988623046875000e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4093348979949951e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.7054343223571777e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="4" Cut="3.3055679321289062e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1341247558593750e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="1" Cut="-1.2131150066852570e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7964885234832764e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.6178252696990967e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="5" Cut="7.7668346464633942e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9817499518394470e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6644660234451294e-01" nType="1"/>
                              <Node pos="r" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3441876769065857e-01" nType="-1"/>
                            </Node>
                          </Node>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9740544557571411e-01" nType="-1"/>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3499687314033508e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="5" Cut="7.9361103475093842e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6544313430786133e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4109436273574829e-01" nType="1"/>
                  <Node pos="r" depth="6" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9953082799911499e-01" nType="-1"/>
                </Node>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1378706693649292e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="3" Cut="-6.0559511184692383e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7130841016769409e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3577291965484619e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2182555794715881e-01" nType="-1"/>
          </Node>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="4" Cut="4.7541210937500000e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6941712498664856e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="2.4750377237796783e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2907568216323853e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7688713073730469e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8103222250938416e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="0" Cut="3.8659787178039551e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2272278666496277e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4756587743759155e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4568187594413757e-01" nType="-1"/>
          </Node>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.3663406924205380e-01" itree="59">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="3.9400279521942139e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1666551828384399e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="0" Cut="2.9855155944824219e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2256244421005249e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="2.0365357398986816e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2903169393539429e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1757576465606689e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="1.4922245740890503e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1639986038208008e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="4" Cut="4.9964230346679688e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2998298406600952e-01" nType="0">
                <Node pos="l" depth="5" NCoef="0" IVar="4" Cut="3.0616662597656250e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4246586561203003e-01" nType="0">
                  <Node pos="l" depth="6" NCoef="0" IVar="4" Cut="3.1388302612304688e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6906133890151978e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.4676647186279297e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="1" Cut="-9.2264819145202637e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4703497886657715e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="0" Cut="-3.1346943974494934e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6505310535430908e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.8472194671630859e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="0" Cut="-1.1670816689729691e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4208987951278687e-01" nType="0">
                          <Node pos="l" depth="10" NCoef="0" IVar="3" Cut="-5.7814246416091919e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7015669345855713e-01" nType="0">
                            <Node pos="l" depth="11" NCoef="0" IVar="-1" Cut="3.7980621337890625e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4046537876129150e-01" nType="1"/>
                            <Node pos="r" depth="11" NCoef="0" IVar="3" Cut="-3.7305980920791626e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3316217660903931e-01" nType="0">
                              <Node pos="l" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9983557462692261e-01" nType="1"/>
                              <Node pos="r" depth="12" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1428682208061218e-01" nType="-1"/>
                            </Node>
                          </Node>
                          <Node pos="r" depth="10" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2575955986976624e-01" nType="-1"/>
                        </Node>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5320272445678711e-01" nType="-1"/>
                    </Node>
                  </Node>
                  <Node pos="r" depth="6" NCoef="0" IVar="1" Cut="-7.6383256912231445e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8675906658172607e-01" nType="0">
                    <Node pos="l" depth="7" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2793666124343872e-01" nType="1"/>
                    <Node pos="r" depth="7" NCoef="0" IVar="3" Cut="-7.2752422094345093e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4801354408264160e-01" nType="0">
                      <Node pos="l" depth="8" NCoef="0" IVar="0" Cut="-4.5401704311370850e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7948810458183289e-01" nType="0">
                        <Node pos="l" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7000708580017090e-01" nType="1"/>
                        <Node pos="r" depth="9" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5455033183097839e-01" nType="-1"/>
                      </Node>
                      <Node pos="r" depth="8" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3720576763153076e-01" nType="-1"/>
                    </Node>
                  </Node>
                </Node>
                <Node pos="r" depth="5" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0839594602584839e-01" nType="-1"/>
              </Node>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2289942502975464e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0813985466957092e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9820179343223572e-01" nType="-1"/>
      </Node>
    </BinaryTree>
  </Weights>
</MethodSetup>
