<?xml version="1.0"?>
<MethodSetup Method="BDT::BDT">
  <GeneralInfo>
    <Info name="TMVA Release" value="4.2.1 [262657]"/>
    <Info name="ROOT Release" value="6.20/00 [398336]"/>
    <Info name="Creator" value="tmvapy"/>
    <Info name="AnalysisType" value="Regression"/>
  </GeneralInfo>
  <Options>
    <Option name="NTrees" modified="Yes">3</Option>
    <Option name="BoostType" modified="Yes">Grad</Option>
    <Option name="UseYesNoLeaf" modified="Yes">False</Option>
  </Options>
  <Variables NVar="12">
    <Variable VarIndex="0" Expression="image_log_size" Label="image_log_size" Title="image_log_size" Unit="" Internal="image_log_size" Type="F" Min="1.47802508" Max="4.70536137"/>
    <Variable VarIndex="1" Expression="image_length_deg" Label="image_length_deg" Title="image_length_deg" Unit="" Internal="image_length_deg" Type="F" Min="0.0675007179" Max="0.730920792"/>
    <Variable VarIndex="2" Expression="image_roundness" Label="image_roundness" Title="image_roundness" Unit="" Internal="image_roundness" Type="F" Min="0.0958677009" Max="0.928441763"/>
    <Variable VarIndex="3" Expression="image_leakage" Label="image_leakage" Title="image_leakage" Unit="" Internal="image_leakage" Type="F" Min="0" Max="0.669135809"/>
    <Variable VarIndex="4" Expression="image_guess*image_skewness" Label="image_guess*image_skewness" Title="image_guess*image_skewness" Unit="" Internal="image_guess_image_skewness" Type="F" Min="-1.67510855" Max="1.62024879"/>
    <Variable VarIndex="5" Expression="image_guess*image_fit_skew" Label="image_guess*image_fit_skew" Title="image_guess*image_fit_skew" Unit="" Internal="image_guess_image_fit_skew" Type="F" Min="-0.850000024" Max="0.748324215"/>
    <Variable VarIndex="6" Expression="image_guess*image_fit_flare" Label="image_guess*image_fit_flare" Title="image_guess*image_fit_flare" Unit="" Internal="image_guess_image_fit_flare" Type="F" Min="-0.497821122" Max="0.666500807"/>
    <Variable VarIndex="7" Expression="image_guess*image_fit_along_deg" Label="image_guess*image_fit_along_deg" Title="image_guess*image_fit_along_deg" Unit="" Internal="image_guess_image_fit_along_deg" Type="F" Min="-0.542168319" Max="0.618303299"/>
    <Variable VarIndex="8" Expression="image_guess*image_meeting" Label="image_guess*image_meeting" Title="image_guess*image_meeting" Unit="" Internal="image_guess_image_meeting" Type="F" Min="-4.09089756" Max="2.881845"/>
    <Variable VarIndex="9" Expression="opening" Label="opening" Title="opening" Unit="" Internal="opening" Type="F" Min="0" Max="0.249455988"/>
    <Variable VarIndex="10" Expression="parallax" Label="parallax" Title="parallax" Unit="" Internal="parallax" Type="F" Min="0" Max="0.0119367186"/>
    <Variable VarIndex="11" Expression="image_guess*image_to_others" Label="image_guess*image_to_others" Title="image_guess*image_to_others" Unit="" Internal="image_guess_image_to_others" Type="F" Min="-116.532074" Max="118.635635"/>
  </Variables>
  <Spectators NSpec="0"/>
  <Classes NClass="1">
    <Class Name="Regression" Index="0"/>
  </Classes>
  <Targets NTrgt="1">
    <Target TargetIndex="0" Expression="head" Label="head" Title="head" Unit="" Internal="head" Type="F" Min="0" Max="0"/>
  </Targets>
  <Transformations NTransformations="0"/>
  <MVAPdfs/>
  <Weights NTrees="3" AnalysisType="1">
    <BinaryTree type="DecisionTree" boostWeight="0" itree="0">
<Node pos="s" depth="0" IVar="4" Cut="-0.082735315" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="1" IVar="8" Cut="-0" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="-1" Cut="0" res="-0" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="2" IVar="8" Cut="0.0220273715" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="0.691279054" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="0.992533743" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
<Node pos="r" depth="1" IVar="8" Cut="0.0220273715" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="5" Cut="-0.0873572603" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="0.414213568" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="0.00738823693" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="2" IVar="-1" Cut="0" res="0.947938383" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1" itree="1">
<Node pos="s" depth="0" IVar="8" Cut="-0" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="1" IVar="10" Cut="0.00513354922" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="-1" Cut="0" res="0.0621823333" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="2" IVar="7" Cut="-0.00301954919" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="-0.00403796975" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="-0.0272266772" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
<Node pos="r" depth="1" IVar="5" Cut="0.272062421" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="1" Cut="0.0941144228" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="0.355167776" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="0.507305205" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="2" IVar="2" Cut="0.353256851" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="-0.092061989" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="0.038313441" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
</Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1" itree="2">
<Node pos="s" depth="0" IVar="8" Cut="-0" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="1" IVar="5" Cut="-0.19561851" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="-1" Cut="0" res="-0.0795386583" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="2" IVar="8" Cut="-2.20162702" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="0.0967293903" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="-0.00292530144" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
<Node pos="r" depth="1" IVar="7" Cut="-0.0192624815" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="9" Cut="0.0106372545" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="-0.0451873466" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="0.261446029" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="2" IVar="5" Cut="-0.00441531185" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="0.269539803" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="0.0830801055" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
</Node>
    </BinaryTree>
  </Weights>
</MethodSetup>
