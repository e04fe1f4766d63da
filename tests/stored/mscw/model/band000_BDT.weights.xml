<?xml version="1.0"?>
<MethodSetup Method="BDT::BDT">
  <GeneralInfo>
    <Info name="TMVA Release" value="4.2.1 [262657]"/>
    <Info name="ROOT Release" value="6.20/00 [398336]"/>
    <Info name="Creator" value="tmvapy"/>
    <Info name="AnalysisType" value="Classification"/>
  </GeneralInfo>
  <Options>
    <Option name="NTrees" modified="Yes">9</Option>
    <Option name="BoostType" modified="Yes">Grad</Option>
    <Option name="UseYesNoLeaf" modified="Yes">False</Option>
  </Options>
  <Variables NVar="11">
    <Variable VarIndex="0" Expression="log10(size_0+1)" Label="log10(size_0+1)" Title="log10(size_0+1)" Unit="" Internal="log10_size_0_1_" Type="F" Min="1.73489976" Max="3.67341256"/>
    <Variable VarIndex="1" Expression="width_1" Label="width_1" Title="width_1" Unit="" Internal="width_1" Type="F" Min="0.0412291773" Max="0.142987236"/>
    <Variable VarIndex="2" Expression="size_2*tel_active_0+MSCL" Label="size_2*tel_active_0+MSCL" Title="size_2*tel_active_0+MSCL" Unit="" Internal="size_2_tel_active_0_MSCL" Type="F" Min="-1.55546474" Max="5289.2168"/>
    <Variable VarIndex="3" Expression="dES" Label="dES" Title="dES" Unit="" Internal="dES" Type="F" Min="0.195277825" Max="1.22876155"/>
    <Variable VarIndex="4" Expression="img2_ang" Label="img2_ang" Title="img2_ang" Unit="" Internal="img2_ang" Type="F" Min="0" Max="155.795044"/>
    <Variable VarIndex="5" Expression="frame_mean_disp_along" Label="frame_mean_disp_along" Title="frame_mean_disp_along" Unit="" Internal="frame_mean_disp_along" Type="F" Min="-0.334960997" Max="0.52799648"/>
    <Variable VarIndex="6" Expression="frame_mean_disp_across" Label="frame_mean_disp_across" Title="frame_mean_disp_across" Unit="" Internal="frame_mean_disp_across" Type="F" Min="-0.388408214" Max="0.430935979"/>
    <Variable VarIndex="7" Expression="frame_mean_disp_weight" Label="frame_mean_disp_weight" Title="frame_mean_disp_weight" Unit="" Internal="frame_mean_disp_weight" Type="F" Min="0" Max="0.596960068"/>
    <Variable VarIndex="8" Expression="frame_disp_along_0" Label="frame_disp_along_0" Title="frame_disp_along_0" Unit="" Internal="frame_disp_along_0" Type="F" Min="-0.623459876" Max="0.778698325"/>
    <Variable VarIndex="9" Expression="frame_disp_across_0" Label="frame_disp_across_0" Title="frame_disp_across_0" Unit="" Internal="frame_disp_across_0" Type="F" Min="-0.657888234" Max="0.66600734"/>
    <Variable VarIndex="10" Expression="frame_disp_weight_0" Label="frame_disp_weight_0" Title="frame_disp_weight_0" Unit="" Internal="frame_disp_weight_0" Type="F" Min="0" Max="0.804223239"/>
  </Variables>
  <Spectators NSpec="0"/>
  <Classes NClass="2">
    <Class Name="Signal" Index="0"/>
    <Class Name="Background" Index="1"/>
  </Classes>
  <Transformations NTransformations="0"/>
  <MVAPdfs/>
  <Weights NTrees="9" AnalysisType="1">
    <BinaryTree type="DecisionTree" boostWeight="1" itree="0">
<Node pos="s" depth="0" IVar="-1" Cut="0" res="-0.346573591" cType="1" purity="0" nType="-99"/>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1" itree="1">
<Node pos="s" depth="0" IVar="7" Cut="1.82778854e-06" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="1" IVar="-1" Cut="0" res="0.0718173906" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="1" IVar="-1" Cut="0" res="-0.0366331115" cType="1" purity="0" nType="-99"/>
</Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1" itree="2">
<Node pos="s" depth="0" IVar="7" Cut="1.82778854e-06" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="1" IVar="-1" Cut="0" res="0.0653258264" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="1" IVar="-1" Cut="0" res="-0.0357685722" cType="1" purity="0" nType="-99"/>
</Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1" itree="3">
<Node pos="s" depth="0" IVar="7" Cut="1.82778854e-06" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="1" IVar="-1" Cut="0" res="0.0603815913" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="1" IVar="-1" Cut="0" res="-0.0350277834" cType="1" purity="0" nType="-99"/>
</Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1" itree="4">
<Node pos="s" depth="0" IVar="7" Cut="1.82778854e-06" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="1" IVar="-1" Cut="0" res="0.0564733446" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="1" IVar="-1" Cut="0" res="-0.0342435911" cType="1" purity="0" nType="-99"/>
</Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1" itree="5">
<Node pos="s" depth="0" IVar="7" Cut="1.82778854e-06" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="1" IVar="-1" Cut="0" res="0.052955877" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="1" IVar="-1" Cut="0" res="-0.0335975923" cType="1" purity="0" nType="-99"/>
</Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1" itree="6">
<Node pos="s" depth="0" IVar="7" Cut="1.82778854e-06" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="1" IVar="-1" Cut="0" res="0.0500276498" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="1" IVar="-1" Cut="0" res="-0.0328842923" cType="1" purity="0" nType="-99"/>
</Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1" itree="7">
<Node pos="s" depth="0" IVar="7" Cut="1.82778854e-06" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="1" IVar="-1" Cut="0" res="0.0476199947" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="1" IVar="-1" Cut="0" res="-0.0323904976" cType="1" purity="0" nType="-99"/>
</Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1" itree="8">
<Node pos="s" depth="0" IVar="7" Cut="1.82778854e-06" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="1" IVar="-1" Cut="0" res="0.0454938859" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="1" IVar="-1" Cut="0" res="-0.031806197" cType="1" purity="0" nType="-99"/>
</Node>
    </BinaryTree>
  </Weights>
</MethodSetup>
