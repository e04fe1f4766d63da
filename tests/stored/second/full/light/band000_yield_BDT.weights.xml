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
  <Variables NVar="25">
    <Variable VarIndex="0" Expression="image_log_size" Label="image_log_size" Title="image_log_size" Unit="" Internal="image_log_size" Type="F" Min="1.47802508" Max="4.70536137"/>
    <Variable VarIndex="1" Expression="image_width_deg" Label="image_width_deg" Title="image_width_deg" Unit="" Internal="image_width_deg" Type="F" Min="0.0228215549" Max="0.244808301"/>
    <Variable VarIndex="2" Expression="image_length_deg" Label="image_length_deg" Title="image_length_deg" Unit="" Internal="image_length_deg" Type="F" Min="0.0675007179" Max="0.730920792"/>
    <Variable VarIndex="3" Expression="image_density" Label="image_density" Title="image_density" Unit="" Internal="image_density" Type="F" Min="3.43341589" Max="5.6037879"/>
    <Variable VarIndex="4" Expression="image_leakage_2" Label="image_leakage_2" Title="image_leakage_2" Unit="" Internal="image_leakage_2" Type="F" Min="0" Max="1"/>
    <Variable VarIndex="5" Expression="image_tail" Label="image_tail" Title="image_tail" Unit="" Internal="image_tail" Type="F" Min="-1.67510855" Max="1.08126938"/>
    <Variable VarIndex="6" Expression="image_skew" Label="image_skew" Title="image_skew" Unit="" Internal="image_skew" Type="F" Min="-0.850000024" Max="0.554064333"/>
    <Variable VarIndex="7" Expression="image_flare" Label="image_flare" Title="image_flare" Unit="" Internal="image_flare" Type="F" Min="-0.666500807" Max="0.421592385"/>
    <Variable VarIndex="8" Expression="image_peak" Label="image_peak" Title="image_peak" Unit="" Internal="image_peak" Type="F" Min="-0.197333083" Max="0.618303299"/>
    <Variable VarIndex="9" Expression="image_fit_gain" Label="image_fit_gain" Title="image_fit_gain" Unit="" Internal="image_fit_gain" Type="F" Min="-0.384928912" Max="0.560070813"/>
    <Variable VarIndex="10" Expression="image_seen_gain" Label="image_seen_gain" Title="image_seen_gain" Unit="" Internal="image_seen_gain" Type="F" Min="-0.00912603457" Max="0.531020641"/>
    <Variable VarIndex="11" Expression="image_fit_width_deg" Label="image_fit_width_deg" Title="image_fit_width_deg" Unit="" Internal="image_fit_width_deg" Type="F" Min="0.0385951176" Max="0.163514093"/>
    <Variable VarIndex="12" Expression="image_fit_length_deg" Label="image_fit_length_deg" Title="image_fit_length_deg" Unit="" Internal="image_fit_length_deg" Type="F" Min="0.061784897" Max="0.658064544"/>
    <Variable VarIndex="13" Expression="image_along" Label="image_along" Title="image_along" Unit="" Internal="image_along" Type="F" Min="-1.93085313" Max="2.78973103"/>
    <Variable VarIndex="14" Expression="image_disp" Label="image_disp" Title="image_disp" Unit="" Internal="image_disp" Type="F" Min="0.834481597" Max="2.19196415"/>
    <Variable VarIndex="15" Expression="image_overshoot" Label="image_overshoot" Title="image_overshoot" Unit="" Internal="image_overshoot" Type="F" Min="-3.50777769" Max="0.938527584"/>
    <Variable VarIndex="16" Expression="image_reach_m" Label="image_reach_m" Title="image_reach_m" Unit="" Internal="image_reach_m" Type="F" Min="0" Max="413.537842"/>
    <Variable VarIndex="17" Expression="image_depth" Label="image_depth" Title="image_depth" Unit="" Internal="image_depth" Type="F" Min="0" Max="0.022048736"/>
    <Variable VarIndex="18" Expression="depth" Label="depth" Title="depth" Unit="" Internal="depth" Type="F" Min="0" Max="0.0129593611"/>
    <Variable VarIndex="19" Expression="parallax" Label="parallax" Title="parallax" Unit="" Internal="parallax" Type="F" Min="0" Max="0.0119367186"/>
    <Variable VarIndex="20" Expression="n_images" Label="n_images" Title="n_images" Unit="" Internal="n_images" Type="F" Min="1" Max="4"/>
    <Variable VarIndex="21" Expression="opening" Label="opening" Title="opening" Unit="" Internal="opening" Type="F" Min="0" Max="0.249455988"/>
    <Variable VarIndex="22" Expression="image_guess_m" Label="image_guess_m" Title="image_guess_m" Unit="" Internal="image_guess_m" Type="F" Min="8.04606056" Max="970.766663"/>
    <Variable VarIndex="23" Expression="mean_reach_m" Label="mean_reach_m" Title="mean_reach_m" Unit="" Internal="mean_reach_m" Type="F" Min="0" Max="352.56427"/>
    <Variable VarIndex="24" Expression="log10(size_pe/image_size_pe)" Label="log10(size_pe/image_size_pe)" Title="log10(size_pe/image_size_pe)" Unit="" Internal="log10_size_pe_image_size_pe_" Type="F" Min="0" Max="1.97082496"/>
  </Variables>
  <Spectators NSpec="0"/>
  <Classes NClass="1">
    <Class Name="Regression" Index="0"/>
  </Classes>
  <Targets NTrgt="1">
    <Target TargetIndex="0" Expression="yield" Label="yield" Title="yield" Unit="" Internal="yield" Type="F" Min="0" Max="0"/>
  </Targets>
  <Transformations NTransformations="0"/>
  <MVAPdfs/>
  <Weights NTrees="3" AnalysisType="1">
    <BinaryTree type="DecisionTree" boostWeight="0" itree="0">
<Node pos="s" depth="0" IVar="14" Cut="1.26102948" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="1" IVar="16" Cut="147.652206" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="16" Cut="130.952164" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="-0.438851088" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="-0.26092428" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="2" IVar="16" Cut="189.504944" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="-0.117760301" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="0.20487009" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
<Node pos="r" depth="1" IVar="21" Cut="0.0479574613" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="16" Cut="294.57486" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="0.21695295" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="0.804906964" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="2" IVar="16" Cut="211.389511" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="-0.027652001" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="0.228552699" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
</Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1" itree="1">
<Node pos="s" depth="0" IVar="16" Cut="219.090134" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="1" IVar="13" Cut="0.994758308" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="18" Cut="0.00763075659" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="-0.17670393" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="-0.369495898" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="2" IVar="22" Cut="165.546814" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="-0.134986013" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="0.00786883384" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
<Node pos="r" depth="1" IVar="16" Cut="326.06665" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="8" Cut="-0.0289746672" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="0.309444636" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="0.144979358" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="2" IVar="4" Cut="0.539093554" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="0.408685833" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="0.630182445" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
</Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1" itree="2">
<Node pos="s" depth="0" IVar="16" Cut="257.738617" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="1" IVar="17" Cut="0.0108183222" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="22" Cut="147.32431" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="-0.11418137" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="0.00275052036" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="2" IVar="6" Cut="-0.537366092" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="-0.165701196" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="-0.317377776" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
<Node pos="r" depth="1" IVar="12" Cut="0.230112121" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="-1" Cut="0" res="0.41944012" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="2" IVar="2" Cut="0.192013413" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="0.323020458" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="0.14273335" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
</Node>
    </BinaryTree>
  </Weights>
</MethodSetup>
