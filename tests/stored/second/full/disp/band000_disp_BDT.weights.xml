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
  <Variables NVar="21">
    <Variable VarIndex="0" Expression="image_log_size" Label="image_log_size" Title="image_log_size" Unit="" Internal="image_log_size" Type="F" Min="1.47802508" Max="4.70536137"/>
    <Variable VarIndex="1" Expression="image_width_deg" Label="image_width_deg" Title="image_width_deg" Unit="" Internal="image_width_deg" Type="F" Min="0.0228215549" Max="0.244808301"/>
    <Variable VarIndex="2" Expression="image_length_deg" Label="image_length_deg" Title="image_length_deg" Unit="" Internal="image_length_deg" Type="F" Min="0.0675007179" Max="0.730920792"/>
    <Variable VarIndex="3" Expression="image_roundness" Label="image_roundness" Title="image_roundness" Unit="" Internal="image_roundness" Type="F" Min="0.0958677009" Max="0.928441763"/>
    <Variable VarIndex="4" Expression="image_density" Label="image_density" Title="image_density" Unit="" Internal="image_density" Type="F" Min="3.43341589" Max="5.6037879"/>
    <Variable VarIndex="5" Expression="image_leakage" Label="image_leakage" Title="image_leakage" Unit="" Internal="image_leakage" Type="F" Min="0" Max="0.669135809"/>
    <Variable VarIndex="6" Expression="image_tail" Label="image_tail" Title="image_tail" Unit="" Internal="image_tail" Type="F" Min="-1.67510855" Max="1.08126938"/>
    <Variable VarIndex="7" Expression="image_skew" Label="image_skew" Title="image_skew" Unit="" Internal="image_skew" Type="F" Min="-0.850000024" Max="0.554064333"/>
    <Variable VarIndex="8" Expression="image_flare" Label="image_flare" Title="image_flare" Unit="" Internal="image_flare" Type="F" Min="-0.666500807" Max="0.421592385"/>
    <Variable VarIndex="9" Expression="image_peak" Label="image_peak" Title="image_peak" Unit="" Internal="image_peak" Type="F" Min="-0.197333083" Max="0.618303299"/>
    <Variable VarIndex="10" Expression="image_fit_gain" Label="image_fit_gain" Title="image_fit_gain" Unit="" Internal="image_fit_gain" Type="F" Min="-0.384928912" Max="0.560070813"/>
    <Variable VarIndex="11" Expression="image_seen_gain" Label="image_seen_gain" Title="image_seen_gain" Unit="" Internal="image_seen_gain" Type="F" Min="-0.00912603457" Max="0.531020641"/>
    <Variable VarIndex="12" Expression="image_fit_width_deg" Label="image_fit_width_deg" Title="image_fit_width_deg" Unit="" Internal="image_fit_width_deg" Type="F" Min="0.0385951176" Max="0.163514093"/>
    <Variable VarIndex="13" Expression="image_fit_length_deg" Label="image_fit_length_deg" Title="image_fit_length_deg" Unit="" Internal="image_fit_length_deg" Type="F" Min="0.061784897" Max="0.658064544"/>
    <Variable VarIndex="14" Expression="image_kurtosis" Label="image_kurtosis" Title="image_kurtosis" Unit="" Internal="image_kurtosis" Type="F" Min="1.00462747" Max="6.50026035"/>
    <Variable VarIndex="15" Expression="image_leakage_2" Label="image_leakage_2" Title="image_leakage_2" Unit="" Internal="image_leakage_2" Type="F" Min="0" Max="1"/>
    <Variable VarIndex="16" Expression="image_concentration_pixel" Label="image_concentration_pixel" Title="image_concentration_pixel" Unit="" Internal="image_concentration_pixel" Type="F" Min="0.0418679565" Max="0.579130411"/>
    <Variable VarIndex="17" Expression="n_images" Label="n_images" Title="n_images" Unit="" Internal="n_images" Type="F" Min="1" Max="4"/>
    <Variable VarIndex="18" Expression="parallax" Label="parallax" Title="parallax" Unit="" Internal="parallax" Type="F" Min="0" Max="0.0119367186"/>
    <Variable VarIndex="19" Expression="image_inward" Label="image_inward" Title="image_inward" Unit="" Internal="image_inward" Type="F" Min="-118.635635" Max="90.4270248"/>
    <Variable VarIndex="20" Expression="log10(size_pe/image_size_pe)" Label="log10(size_pe/image_size_pe)" Title="log10(size_pe/image_size_pe)" Unit="" Internal="log10_size_pe_image_size_pe_" Type="F" Min="0" Max="1.97082496"/>
  </Variables>
  <Spectators NSpec="0"/>
  <Classes NClass="1">
    <Class Name="Regression" Index="0"/>
  </Classes>
  <Targets NTrgt="1">
    <Target TargetIndex="0" Expression="disp" Label="disp" Title="disp" Unit="" Internal="disp" Type="F" Min="0" Max="0"/>
  </Targets>
  <Transformations NTransformations="0"/>
  <MVAPdfs/>
  <Weights NTrees="3" AnalysisType="1">
    <BinaryTree type="DecisionTree" boostWeight="0" itree="0">
<Node pos="s" depth="0" IVar="20" Cut="0.841610312" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="1" IVar="13" Cut="0.251471817" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="5" Cut="0.14100185" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="-0.303504795" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="0.0581498481" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="2" IVar="13" Cut="0.335644931" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="0.148412734" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="0.486802757" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
<Node pos="r" depth="1" IVar="12" Cut="0.105943911" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="13" Cut="0.254784644" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="-0.0146870213" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="0.224268705" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="2" IVar="13" Cut="0.353876203" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="0.393687099" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="0.658293486" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
</Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1" itree="1">
<Node pos="s" depth="0" IVar="13" Cut="0.216735348" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="1" IVar="15" Cut="0.00075298507" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="10" Cut="-0.107560597" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="-0.0767761767" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="-0.249511227" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="2" IVar="12" Cut="0.0841765627" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="-0.112957448" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="0.0554977059" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
<Node pos="r" depth="1" IVar="12" Cut="0.134604156" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="4" Cut="4.7363534" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="0.139941722" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="-0.130080208" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="2" IVar="4" Cut="4.45823669" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="0.451200217" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="0.171626627" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
</Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1" itree="2">
<Node pos="s" depth="0" IVar="16" Cut="0.079826653" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="1" IVar="14" Cut="2.21262074" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="-1" Cut="0" res="0.33812964" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="2" IVar="1" Cut="0.198453963" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="0.0678434074" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="0.144223943" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
<Node pos="r" depth="1" IVar="10" Cut="0.25756523" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="16" Cut="0.181649327" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="-0.0270000119" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="-0.153851688" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="2" IVar="12" Cut="0.0815693811" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="0.0323055238" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="0.24745582" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
</Node>
    </BinaryTree>
  </Weights>
</MethodSetup>
