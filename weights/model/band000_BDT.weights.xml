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
    <BinaryTree type="DecisionTree" boostWeight="3.5777348500130979e-01" itree="0">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="9.2232733964920044e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3333331346511841e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="3.8969442749023438e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7497495412826538e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-1.5756143629550934e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2968071699142456e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="3.5868750000000000e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.8102076053619385e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="2.8292000293731689e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.2424074858427048e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="4.7160226440429688e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.5166878104209900e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="1.7147541046142578e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6742994338274002e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.0141020992826539e-01" itree="1">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="1.3524975776672363e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4200435876846313e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="4.1355316162109375e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3532058000564575e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="1.5024510622024536e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3614171743392944e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="3.5612911987304688e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9122081995010376e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-3.0217001214623451e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.5095947682857513e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="4.8692721557617188e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.3002509772777557e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="2.1411120891571045e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.3717114701867104e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.5590622734551205e-01" itree="2">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="1.3524975776672363e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3858376741409302e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="4" Cut="3.5788272094726562e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0978165864944458e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="1.5733935832977295e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4660757780075073e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="6.8841731548309326e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9597792625427246e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3508262634277344e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9835622310638428e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="2.6914965820312500e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.2032783031463623e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="4.6820782470703125e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6055302619934082e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="0" Cut="2.1411120891571045e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1794678419828415e-02" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-5.9560322761535645e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.7151366174221039e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="1.6046056747436523e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5104969143867493e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3290957212448120e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.8379352986812592e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-3.3884233236312866e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2768953144550323e-02" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="1.6852607950568199e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.3826886424794793e-03" nType="-1"/>
        </Node>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.1683025917978982e-01" itree="3">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="1.3524975776672363e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5792806744575500e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-4.2979005724191666e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2381825447082520e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="4.6922363281250000e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5815994739532471e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="3.2456350708007812e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9420031309127808e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-7.0539867877960205e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.0139613747596741e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="-4.1951090097427368e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9519201517105103e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="2.1411120891571045e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5462919622659683e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.1268052324336839e-01" itree="4">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="1.3524975776672363e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4324714541435242e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-1.4349989593029022e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8607817292213440e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="3.5788272094726562e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2027100324630737e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="2.0193077087402344e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0784161090850830e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2878155708312988e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.9061417877674103e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="2" Cut="-7.0669335126876831e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2292800545692444e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2458369731903076e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2461339235305786e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="2.1420612335205078e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.4138883352279663e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="2.1411120891571045e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3674647808074951e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.7431737762184774e-01" itree="5">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="1.7826678752899170e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4006139636039734e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-4.4129051268100739e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5624163746833801e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="4.5351422119140625e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8507270216941833e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.2763046264648438e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1518166065216064e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9308594465255737e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6324470639228821e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-7.0539867877960205e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.4557770788669586e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="-4.2411935329437256e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2133995592594147e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="2.1704626083374023e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.0241096615791321e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.6985002494494741e-01" itree="6">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="1.7826678752899170e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5736653208732605e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-3.2080423552542925e-03" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7043445706367493e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="4.9400643920898438e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9705740809440613e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-5.5330765247344971e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1631224155426025e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6189751625061035e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0541794896125793e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-7.0539867877960205e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.8723320960998535e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="1.3425050675868988e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.6241858303546906e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="2.1704626083374023e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.4003149941563606e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.3424360593115328e-01" itree="7">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.2128381729125977e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5527226328849792e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.0405404567718506e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5270341634750366e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="4.8590798950195312e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7503823041915894e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-2.9356563091278076e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9512815475463867e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1318728923797607e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.5456392765045166e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-7.0539867877960205e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.0224887132644653e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="1.6852607950568199e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9301998913288116e-03" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.3084681189618516e-01" itree="8">
      <Node pos="s" depth="0" NCoef="0" IVar="-1" Cut="2.2128381729125977e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4203603863716125e-01" nType="-1"/>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.1383703452253952e-01" itree="9">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.2128381729125977e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7206053733825684e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.0405404567718506e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6255692839622498e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="5.3449865722656250e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8271703720092773e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-2.9356563091278076e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9385952949523926e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0760906934738159e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9827925562858582e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.9235464334487915e-02" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="1.6852607950568199e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1171025261282921e-03" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.1635561210309460e-01" itree="10">
      <Node pos="s" depth="0" NCoef="0" IVar="-1" Cut="2.2128381729125977e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5852354764938354e-01" nType="-1"/>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="9.9922119710429219e-02" itree="11">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.2128381729125977e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8570025563240051e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.0405404567718506e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6996051073074341e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="5.4259710693359375e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8830747604370117e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="1.9848196411132812e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9749645590782166e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0537431240081787e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.0787224173545837e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7485826313495636e-02" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="1.6852607950568199e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4331050962209702e-03" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0505355450930068e-01" itree="12">
      <Node pos="s" depth="0" NCoef="0" IVar="-1" Cut="2.2128381729125977e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7162128090858459e-01" nType="-1"/>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1.0716293013988723e-01" itree="13">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.2128381729125977e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9646551012992859e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.0405404567718506e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7502723336219788e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="5.4259710693359375e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9181890487670898e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="4.1841998291015625e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0006413459777832e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2152293920516968e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1152977943420410e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9652676582336426e-02" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="1.6852607950568199e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.8850658610463142e-03" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="9.1395003093825811e-02" itree="14">
      <Node pos="s" depth="0" NCoef="0" IVar="-1" Cut="2.2128381729125977e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8770368695259094e-01" nType="-1"/>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="9.0627578758765537e-02" itree="15">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.2128381729125977e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0960949659347534e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.0405404567718506e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8350447416305542e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="5.4259710693359375e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9904593825340271e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="1.9848196411132812e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0652450323104858e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1340562105178833e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.4074648320674896e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.3671309053897858e-02" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="-7.4136310815811157e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="9.6003357321023941e-03" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="9.6853801806562015e-02" itree="16">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.2128381729125977e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9574050903320312e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="-3.2080423552542925e-03" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6400195360183716e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="5.4259710693359375e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8253661394119263e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-9.1773897409439087e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8825070261955261e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.4224278926849365e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7771283984184265e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.0587801039218903e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="1.2551005184650421e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.0622441768646240e-01" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="-7.4136310815811157e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.0501471348106861e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="8.7399244789851713e-02" itree="17">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.2128381729125977e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1650983691215515e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.0405404567718506e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8521804809570312e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="5.4259710693359375e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9947631359100342e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="2.3158381879329681e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0616967678070068e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1558870077133179e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4607538580894470e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="9.9213197827339172e-02" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="-6.8668162822723389e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.1557120829820633e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="7.7973318860522736e-02" itree="18">
      <Node pos="s" depth="0" NCoef="0" IVar="-1" Cut="2.2128381729125977e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0374940633773804e-01" nType="-1"/>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="8.0425962210451230e-02" itree="19">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.2128381729125977e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2265269160270691e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="1.6047598421573639e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8697391152381897e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="5.4259710693359375e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0129741430282593e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="1.9848196411132812e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0693708658218384e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1358503103256226e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.5159755349159241e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.2186540663242340e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="3.6313942074775696e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6834962666034698e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="-6.8668162822723389e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.3607188127934933e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="7.9085810715534860e-02" itree="20">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.2128381729125977e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0970382094383240e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.0405404567718506e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6956837177276611e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="5.4259710693359375e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8196762800216675e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="8.0595958232879639e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8742979764938354e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0537574291229248e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0891775488853455e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.2344551831483841e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="-6.8668162822723389e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.4729984104633331e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="9.2549453482940622e-02" itree="21">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.2128381729125977e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0190014243125916e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.0405404567718506e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5833036303520203e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="5.4259710693359375e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6997907757759094e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.1649749755859375e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7497951984405518e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3260588645935059e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5204317569732666e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.3226106762886047e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="-2.7257692813873291e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.5922918915748596e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="7.0258170235529868e-02" itree="22">
      <Node pos="s" depth="0" NCoef="0" IVar="-1" Cut="2.2128381729125977e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1306942701339722e-01" nType="-1"/>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="6.7022375237242846e-02" itree="23">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.2128381729125977e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3020060658454895e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.0405404567718506e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8615390062332153e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="5.4259710693359375e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9759167432785034e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="1.9848196411132812e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0243425369262695e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0797247886657715e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.7463480830192566e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.5208953619003296e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="-2.7257692813873291e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.8685646355152130e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="6.5573504305236105e-02" itree="24">
      <Node pos="s" depth="0" NCoef="0" IVar="-1" Cut="2.2128381729125977e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.1875958442687988e-01" nType="-1"/>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="6.4842315574401052e-02" itree="25">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.2128381729125977e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3479987978935242e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="1.6047598421573639e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8770204186439514e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="5.4259710693359375e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9963861703872681e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="1.9848196411132812e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0372248888015747e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0910931825637817e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.8770381212234497e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.7946632206439972e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="3.2069964408874512e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7319591045379639e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="-2.7257692813873291e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.1278683096170425e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="7.8458111769771383e-02" itree="26">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.2128381729125977e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2365598678588867e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.0405404567718506e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7345736622810364e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-2.2855667397379875e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8367628455162048e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="3.8729473948478699e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8969677090644836e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3855854272842407e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6742421388626099e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.5287494063377380e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="2.2356567904353142e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.2671841084957123e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="6.9794596809610615e-02" itree="27">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.2128381729125977e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3232879042625427e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.0405404567718506e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8127740621566772e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="5.2640020751953125e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9128910899162292e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-8.4332686662673950e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9712389707565308e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8908390998840332e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8423337936401367e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="9.6369373798370361e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.5477629899978638e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="2.2356567904353142e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.4476977065205574e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="7.2692639160677128e-02" itree="28">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.2128381729125977e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4578295946121216e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.0405404567718506e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9460399150848389e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="5.2640020751953125e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0455492734909058e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="9.8341172561049461e-03" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1029473543167114e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4536980390548706e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8060339689254761e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-4.1392886638641357e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.6825305819511414e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="2.2356567904353142e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.6200009509921074e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="7.2045212984129955e-02" itree="29">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.2128381729125977e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4933918118476868e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.0405404567718506e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9681919813156128e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-2.2855667397379875e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0647687911987305e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="-7.8629136085510254e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1219773292541504e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2646201848983765e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3476888537406921e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.7826255559921265e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="2.2356567904353142e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.8119936585426331e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.8382393839962576e-02" itree="30">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.2128381729125977e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4081401824951172e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.0405404567718506e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8567888140678406e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="5.4259710693359375e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9480444192886353e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="-1.0204459428787231e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9872177839279175e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0586893558502197e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9043741822242737e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.8622423708438873e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="-6.3200008869171143e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.0157256871461868e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="6.1941127028149523e-02" itree="31">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.2128381729125977e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5337820053100586e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.0405404567718506e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9823737144470215e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="5.4259710693359375e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0733637809753418e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="2.3158381879329681e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1122957468032837e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1819086074829102e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.8779157400131226e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.9523426890373230e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="-6.3200008869171143e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1912460923194885e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.2028439014163375e-02" itree="32">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.2128381729125977e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4289398193359375e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.0405404567718506e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8525798320770264e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="5.2640020751953125e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9385982751846313e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-1.0286828279495239e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9878713488578796e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0449210405349731e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2574349641799927e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-4.1392886638641357e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.8514856100082397e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="-6.3200008869171143e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3882562071084976e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="6.5868987706737922e-02" itree="33">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.2128381729125977e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3377465009689331e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.0405404567718506e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7406187653541565e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="3.5749420523643494e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8225295543670654e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.2393908691406250e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8620232939720154e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2711546421051025e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6671965718269348e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.3140893876552582e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="-6.3200008869171143e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5627618432044983e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.6730138974919166e-02" itree="34">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.2128381729125977e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4058305025100708e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.0405404567718506e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8018911480903625e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="3.5749420523643494e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8823145031929016e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="-1.0204459428787231e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9202692508697510e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8836042881011963e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8469302058219910e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.4333091080188751e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="-6.3200008869171143e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7961304187774658e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.7906840136822985e-02" itree="35">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.2128381729125977e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5280423760414124e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.0405404567718506e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9241119623184204e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="3.5749420523643494e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0043529272079468e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="-7.8629136085510254e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0420439243316650e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1652663946151733e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3723380565643311e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.5392758846282959e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="2.7860527858138084e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.0088284760713577e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.0599861518639648e-02" itree="36">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.2128381729125977e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4543156027793884e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.0405404567718506e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8315709829330444e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="2.1865931701660156e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9081450700759888e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="2.5132659912109375e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9610686302185059e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.4925768375396729e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9116006493568420e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.1726065278053284e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="2.7860527858138084e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.2376916855573654e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.0736569905660493e-02" itree="37">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.2128381729125977e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5752012729644775e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.0405404567718506e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9533513188362122e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="2.1865931701660156e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0299412012100220e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="5.4053765869140625e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0827497243881226e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1191341876983643e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.2244712710380554e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2832080125808716e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="2.7860527858138084e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4478528201580048e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="6.1272824644870577e-02" itree="38">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.2128381729125977e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4810438156127930e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.0405404567718506e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8405563831329346e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="2" Cut="-2.9356563091278076e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9135768413543701e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="5" Cut="3.7807229906320572e-02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9883800745010376e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1957994699478149e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4411721825599670e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="4.1428549194335938e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7673544883728027e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="2.7860527858138084e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6685378998517990e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.9336066002078183e-02" itree="39">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.2128381729125977e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4430848956108093e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.0405404567718506e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7877594828605652e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="2.3158381879329681e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8579230904579163e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="-9.0421092510223389e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9245789647102356e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0368708372116089e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9481773972511292e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="-4.9477648735046387e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.7025746703147888e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="2.7860527858138084e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9489382654428482e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="6.6432527112955261e-02" itree="40">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.2128381729125977e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.3749505281448364e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.0405404567718506e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7045686841011047e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-1.6936838626861572e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7718808054924011e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="1" Cut="9.4530874490737915e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8363983631134033e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8422225713729858e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7001951932907104e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="8.1389099359512329e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5592663288116455e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.4757750034332275e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.0951314121484756e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="2.7860527858138084e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1862426102161407e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.0556408472343467e-02" itree="41">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.2128381729125977e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4954934716224670e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="1.6047598421573639e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8236197233200073e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-9.1977936029434204e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9025899171829224e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="2.9593545532226562e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0462182760238647e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="9.1756695508956909e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8719689249992371e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="2.0246243286132812e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8294156789779663e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.3507525026798248e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="2.7860527858138084e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5228050798177719e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.8516089417417134e-02" itree="42">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.2128381729125977e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6168845891952515e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.0405404567718506e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9458310008049011e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-1.6936838626861572e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0127977132797241e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-4.1009718179702759e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0848275423049927e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.8069062232971191e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9590036273002625e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="1.1914336681365967e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.6352276802062988e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2205157279968262e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="8.4254108369350433e-02" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="2.7860527858138084e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7926073670387268e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.4447627476730188e-02" itree="43">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.2128381729125977e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6990537643432617e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="1.6047598421573639e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0258034467697144e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="1" Cut="1.4540736675262451e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1051473617553711e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="-9.1424506902694702e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1910591125488281e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="0" Cut="1.1929240822792053e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9333167672157288e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.7607728242874146e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.7150786519050598e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.6458118855953217e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="2.7860527858138084e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.0631111264228821e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.4450835108909403e-02" itree="44">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.2128381729125977e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.5938372611999512e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.0405404567718506e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9027359485626221e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-1.6936838626861572e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9663248658180237e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-9.1700261831283569e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0396597385406494e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.1664628982543945e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9629795551300049e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="8.1389099359512329e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5462900996208191e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3466832637786865e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.1605317145586014e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="2.7860527858138084e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.3807375729084015e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.8068643224619172e-02" itree="45">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.2128381729125977e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6861511468887329e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="3" Cut="1.6047598421573639e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9944081902503967e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-1.5629951655864716e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0700813531875610e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-7.9085081815719604e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1344960927963257e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5901193618774414e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9811142683029175e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="5" Cut="8.1389099359512329e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5884198546409607e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.5981981754302979e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="1.2954017519950867e-01" nType="-1"/>
            </Node>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.9549729824066162e-02" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="2.7860527858138084e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.6514737904071808e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.2357054020531715e-02" itree="46">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="2.2128381729125977e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7477915883064270e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.0405404567718506e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0524222850799561e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-1.6936838626861572e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1153725385665894e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="5.2640020751953125e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1965367794036865e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.2321141958236694e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2608482241630554e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="1.1914336681365967e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5153740644454956e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="2.7860527858138084e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.9562256336212158e-02" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.0481972091018989e-02" itree="47">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="3.5033490657806396e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6527791023254395e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.0405404567718506e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9002662301063538e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-1.6936838626861572e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9860456585884094e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-9.1700261831283569e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0631380081176758e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="6.2873107194900513e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9727401137351990e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="4.1092732548713684e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4963640570640564e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.8191909826212916e-02" itree="48">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="3.5033490657806396e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7410944104194641e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.0405404567718506e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9884411692619324e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-1.6936838626861572e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0740599632263184e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-1.0319797992706299e+00" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1504814624786377e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1967030763626099e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.4023222327232361e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="4.1092732548713684e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5889673233032227e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.5223021165764779e-02" itree="49">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="3.5033490657806396e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6519729495048523e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.0405404567718506e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8892456293106079e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="1.7006864929199219e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9712553620338440e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="2.8621954345703125e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0070261955261230e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9358459711074829e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8753234744071960e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.0670956373214722e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="5.2277298380465534e-02" itree="50">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="3.5033490657806396e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7383925318717957e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.0405404567718506e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9749693274497986e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="1.7006864929199219e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0566256046295166e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.8872067260742188e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0920826196670532e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.3140836954116821e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6465066075325012e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.1422365307807922e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.8545150869240312e-02" itree="51">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="3.5033490657806396e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7065776586532593e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.0405404567718506e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9359440803527832e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="1.7006864929199219e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0149905681610107e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="2" Cut="-9.7893583774566650e-01" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0484055280685425e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.1058566570281982e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.9096051454544067e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.2315497696399689e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.9483318343537557e-02" itree="52">
      <Node pos="s" depth="0" NCoef="0" IVar="-1" Cut="3.5033490657806396e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6321246027946472e-01" nType="-1"/>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.4245419736198351e-02" itree="53">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="3.5033490657806396e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7055080533027649e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.0405404567718506e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9274060130119324e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="1.7006864929199219e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0037240982055664e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="3" Cut="-2.2855667397379875e-02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0349932909011841e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0728714466094971e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.3197373151779175e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.3516982793807983e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.9261095934451878e-02" itree="54">
      <Node pos="s" depth="0" NCoef="0" IVar="-1" Cut="3.5033490657806396e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6348875761032104e-01" nType="-1"/>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.2403313203189579e-02" itree="55">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="3.5033490657806396e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7077226638793945e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.0405404567718506e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9229821562767029e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="4" Cut="1.7006864929199219e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9968814849853516e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="5.2965972900390625e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0262212753295898e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0612252950668335e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.2140177488327026e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.4678383767604828e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.8429262329938332e-02" itree="56">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="3.5033490657806396e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6402344107627869e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.0405404567718506e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8491021990776062e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="2.1054825782775879e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9207410216331482e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="0" Cut="-1.0092098712921143e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9556303024291992e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.9093773365020752e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8831349611282349e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.8706499934196472e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="3.3732298237284346e-02" itree="57">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="3.5033490657806396e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7232022881507874e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.0405404567718506e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9319410324096680e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="0" Cut="2.1054825782775879e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0034606456756592e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="2.1865931701660156e+02" cType="0" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0381445884704590e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0797092914581299e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="3.5902544856071472e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.9499381780624390e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="4.5504456871007792e-02" itree="58">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="3.5033490657806396e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.6548494696617126e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.0405404567718506e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8572465777397156e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="3" Cut="-8.4332686662673950e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9265304207801819e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="4" Cut="3.2015667724609375e+02" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.6478446722030640e-01" nType="0">
              <Node pos="l" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="7.2470384836196899e-01" nType="1"/>
              <Node pos="r" depth="4" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.4612178206443787e-01" nType="-1"/>
            </Node>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="2.0461938381195068e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.8260158300399780e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="2.8386818040681067e-02" itree="59">
      <Node pos="s" depth="0" NCoef="0" IVar="0" Cut="3.5033490657806396e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.7567665576934814e-01" nType="0">
        <Node pos="l" depth="1" NCoef="0" IVar="1" Cut="3.0405404567718506e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="4.9592351913452148e-01" nType="0">
          <Node pos="l" depth="2" NCoef="0" IVar="5" Cut="3.3669224381446838e-01" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0284600257873535e-01" nType="0">
            <Node pos="l" depth="3" NCoef="0" IVar="-1" Cut="-1.3332613706588745e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="5.0595003366470337e-01" nType="1"/>
            <Node pos="r" depth="3" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="2.8258344531059265e-01" nType="-1"/>
          </Node>
          <Node pos="r" depth="2" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
        </Node>
        <Node pos="r" depth="1" NCoef="0" IVar="-1" Cut="0.0000000000000000e+00" cType="1" res="-9.9000000000000000e+01" rms="0.0000000000000000e+00" purity="0.0000000000000000e+00" nType="-1"/>
      </Node>
    </BinaryTree>
  </Weights>
</MethodSetup>
